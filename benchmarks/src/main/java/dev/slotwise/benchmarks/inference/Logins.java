package dev.slotwise.benchmarks.inference;

import static dev.slotwise.benchmarks.inference.Stored.LITTLE_ENDIAN;
import static dev.slotwise.benchmarks.inference.Stored.OPAQUE;
import static dev.slotwise.benchmarks.inference.Stored.TEXT;

import java.io.IOException;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.time.temporal.ChronoUnit;
import java.util.Locale;

/**
 * Writes a machine's boot and logins as text, from which {@code utmpdump} makes glibc's records.
 */
final class Logins {
  private static final int RUN_LEVEL = 1;
  private static final int BOOT_TIME = 2;
  private static final int LOGIN_PROCESS = 6;
  private static final int USER_PROCESS = 7;
  private static final int DEAD_PROCESS = 8;
  private static final String NO_ADDRESS = "0.0.0.0";
  private static final DateTimeFormatter TIME =
      DateTimeFormatter.ofPattern("uuuu-MM-dd'T'HH:mm:ss,SSSSSSxxx", Locale.ROOT)
          .withZone(ZoneOffset.UTC);

  private final Workshop shop;
  private final StringBuilder dump = new StringBuilder();
  private Instant now;

  private Logins(Workshop shop) {
    this.shop = shop;
    this.now = shop.time();
  }

  /** On x86-64 the session and the time keep the 32 bits that they had on x86. */
  static Truth truth() {
    boolean isWide = !System.getProperty("os.arch").equals("amd64");
    Truth record =
        Truth.RECORD
            .then(2, LITTLE_ENDIAN, "ut_type")
            .then(2, OPAQUE, "padding")
            .then(4, LITTLE_ENDIAN, "ut_pid")
            .then(32, TEXT, "ut_line")
            .then(4, TEXT, "ut_id")
            .then(32, TEXT, "ut_user")
            .then(256, TEXT, "ut_host")
            .then(2, LITTLE_ENDIAN, "e_termination", "e_exit")
            .then(isWide ? 8 : 4, LITTLE_ENDIAN, "ut_session", "tv_sec", "tv_usec")
            .then(16, OPAQUE, "ut_addr_v6")
            .then(20, OPAQUE, "reserved");
    return isWide ? record.then(4, OPAQUE, "endPadding") : record;
  }

  static byte[] make(Workshop shop) throws IOException, InterruptedException {
    Logins logins = new Logins(shop);
    // A log that was rotated starts without a boot.
    if (!shop.oneIn(3)) {
      logins.boot();
    }
    int pid = shop.size(900, 400_000);
    for (int left = shop.between(3, 15); left > 0; left--) {
      pid += shop.size(10, 20_000);
      logins.session(pid);
    }
    shop.write("dump.txt", logins.dump);
    shop.run("utmpdump -r < dump.txt > wtmp");
    return shop.read("wtmp");
  }

  private void boot() {
    String kernel = shop.pick("4.19.0-", "5.10.0-", "6.1.0-") + shop.between(5, 28) + "-amd64";
    add(BOOT_TIME, 0, "~~", "reboot", "~", kernel, NO_ADDRESS);
    add(RUN_LEVEL, shop.pick(51, 53), "~~", "runlevel", "~", kernel, NO_ADDRESS);
    add(LOGIN_PROCESS, shop.between(400, 899), "tty1", "LOGIN", "tty1", "", NO_ADDRESS);
  }

  private void session(int pid) {
    boolean isLocal = shop.oneIn(5);
    String line = isLocal ? "tty" + shop.between(1, 6) : "pts/" + (shop.size(1, 9) - 1);
    String id = line.substring(line.length() - 4);
    String user = shop.pick("root", "root", "ana", "jsmith", "deploy", "margarethe", "pi");
    String remote = shop.pick("192.168.1.", "10.0.4.", "203.0.113.") + shop.between(2, 254);
    String address = shop.oneIn(8) ? "2001:db8::" + shop.between(1, 9999) : remote;
    String host = shop.oneIn(4) ? shop.word() + ".example.org" : address;
    add(USER_PROCESS, pid, id, user, line, isLocal ? "" : host, isLocal ? NO_ADDRESS : address);
    if (!shop.oneIn(4)) {
      add(DEAD_PROCESS, pid, id, "", line, "", NO_ADDRESS);
    }
  }

  private void add(
      int type, int pid, String id, String user, String line, String host, String address) {
    now = now.plusSeconds(shop.size(2, 100_000)).plus(shop.between(0, 999_999), ChronoUnit.MICROS);
    dump.append(
        String.format(
            Locale.ROOT,
            "[%d] [%05d] [%-4s] [%-8s] [%-12s] [%-20s] [%-15s] [%s]\n",
            type,
            pid,
            id,
            user,
            line,
            host,
            address,
            TIME.format(now)));
  }
}
