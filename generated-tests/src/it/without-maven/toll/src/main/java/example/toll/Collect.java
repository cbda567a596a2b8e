package example.toll;

import java.util.HexFormat;

/** Prints the bytes of one toll. */
public final class Collect {
  private Collect() {}

  public static void main(String[] args) {
    TollWriter toll = TollWriter.create().setFee(0x1234);
    toll.wagons(1).setCargo(0, Cargo.GRAIN);
    System.out.print(HexFormat.of().formatHex(toll.toByteArray()));
  }
}
