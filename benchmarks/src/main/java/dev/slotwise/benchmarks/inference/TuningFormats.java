package dev.slotwise.benchmarks.inference;

import static dev.slotwise.benchmarks.inference.Stored.BIG_ENDIAN;
import static dev.slotwise.benchmarks.inference.Stored.LITTLE_ENDIAN;
import static dev.slotwise.benchmarks.inference.Stored.OCTAL;
import static dev.slotwise.benchmarks.inference.Stored.OPAQUE;
import static dev.slotwise.benchmarks.inference.Stored.TEXT;

import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.List;
import javax.imageio.ImageIO;

/** The formats whose scores may be looked at while the detectors are changed. */
final class TuningFormats {
  /** What follows these 36 bytes depends on the encoding. */
  private static final Truth WAV =
      Truth.HEADER
          .then(4, TEXT, "riff")
          .then(4, LITTLE_ENDIAN, "riffSize")
          .then(4, TEXT, "wave", "fmt")
          .then(4, LITTLE_ENDIAN, "fmtSize")
          .then(2, LITTLE_ENDIAN, "formatTag", "channels")
          .then(4, LITTLE_ENDIAN, "samplesPerSec", "avgBytesPerSec")
          .then(2, LITTLE_ENDIAN, "blockAlign", "bitsPerSample");

  private static final Truth BMP =
      Truth.HEADER
          .then(2, TEXT, "bfType")
          .then(4, LITTLE_ENDIAN, "bfSize")
          .then(2, LITTLE_ENDIAN, "bfReserved1", "bfReserved2")
          .then(4, LITTLE_ENDIAN, "bfOffBits", "biSize", "biWidth", "biHeight")
          .then(2, LITTLE_ENDIAN, "biPlanes", "biBitCount")
          .then(4, LITTLE_ENDIAN, "biCompression", "biSizeImage")
          .then(4, LITTLE_ENDIAN, "biXPelsPerMeter", "biYPelsPerMeter")
          .then(4, LITTLE_ENDIAN, "biClrUsed", "biClrImportant");

  private static final Truth TAR =
      Truth.HEADER
          .then(100, TEXT, "name")
          .then(8, OCTAL, "mode", "uid", "gid")
          .then(12, OCTAL, "size", "mtime")
          .then(8, OCTAL, "chksum")
          .then(1, TEXT, "typeflag")
          .then(100, TEXT, "linkname")
          .then(6, TEXT, "magic")
          .then(2, TEXT, "version")
          .then(32, TEXT, "uname", "gname")
          .then(8, OCTAL, "devmajor", "devminor")
          .then(155, TEXT, "prefix")
          .then(12, OPAQUE, "padding");

  private static final Truth SQLITE =
      Truth.HEADER
          .then(16, TEXT, "magic")
          .then(2, BIG_ENDIAN, "pageSize")
          .then(1, BIG_ENDIAN, "writeVersion", "readVersion", "reservedPerPage")
          .then(1, BIG_ENDIAN, "maxPayload", "minPayload", "leafPayload")
          .then(4, BIG_ENDIAN, "changeCounter", "pages", "firstFreePage", "freePages")
          .then(4, BIG_ENDIAN, "schemaCookie", "schemaFormat", "cacheSize", "largestRoot")
          .then(4, BIG_ENDIAN, "textEncoding", "userVersion", "incremental", "applicationId")
          .then(20, OPAQUE, "reserved")
          .then(4, BIG_ENDIAN, "versionValidFor", "sqliteVersion");

  private static final Truth ELF =
      Truth.HEADER
          .then(4, OPAQUE, "ei_mag")
          .then(1, LITTLE_ENDIAN, "ei_class", "ei_data", "ei_version", "ei_osabi", "ei_abiversion")
          .then(7, OPAQUE, "ei_pad")
          .then(2, LITTLE_ENDIAN, "e_type", "e_machine")
          .then(4, LITTLE_ENDIAN, "e_version")
          .then(8, LITTLE_ENDIAN, "e_entry", "e_phoff", "e_shoff")
          .then(4, LITTLE_ENDIAN, "e_flags")
          .then(2, LITTLE_ENDIAN, "e_ehsize", "e_phentsize", "e_phnum")
          .then(2, LITTLE_ENDIAN, "e_shentsize", "e_shnum", "e_shstrndx");

  private static final Truth GPT =
      Truth.HEADER
          .then(8, TEXT, "signature")
          .then(4, LITTLE_ENDIAN, "revision", "headerSize", "headerCrc", "reserved")
          .then(8, LITTLE_ENDIAN, "myLba", "alternateLba", "firstUsableLba", "lastUsableLba")
          .then(16, OPAQUE, "diskGuid")
          .then(8, LITTLE_ENDIAN, "entriesLba")
          .then(4, LITTLE_ENDIAN, "entryCount", "entrySize", "entriesCrc");

  static final List<Subject> ALL =
      List.of(
          new Subject("WAV", WAV, TuningFormats::wav),
          new Subject("BMP", BMP, TuningFormats::bmp),
          new Subject("tar", TAR, TuningFormats::tar),
          new Subject("SQLite", SQLITE, TuningFormats::sqlite),
          new Subject("ELF", ELF, TuningFormats::elf),
          new Subject("GPT", GPT, TuningFormats::gpt),
          new Subject("utmp", Logins.truth(), Logins::make));

  private TuningFormats() {}

  private static byte[] wav(Workshop shop) throws IOException, InterruptedException {
    shop.run(
        "sox -R -n",
        "-r " + shop.pick(8000, 11_025, 16_000, 22_050, 44_100, 44_100, 44_100, 48_000, 48_000),
        "-c " + shop.pick(1, 1, 1, 2, 2, 2, 2, 6),
        shop.pick(
            "-b 16", "-b 16", "-b 16", "-b 16", "-b 8", "-b 24", "-e float -b 32", "-e u-law"),
        "out.wav synth " + shop.size(100, 3000) / 1000.0,
        shop.pick("sine", "square", "pluck", "pinknoise") + " " + shop.between(110, 1760),
        "vol 0." + shop.between(2, 9));
    return shop.read("out.wav");
  }

  private static byte[] bmp(Workshop shop) throws IOException {
    boolean isIcon = shop.oneIn(4);
    int width = isIcon ? shop.pick(16, 32, 48, 64, 128, 256) : shop.size(40, 800);
    int height = isIcon ? width : width * shop.between(50, 130) / 100;
    int type =
        shop.pick(
            BufferedImage.TYPE_3BYTE_BGR,
            BufferedImage.TYPE_3BYTE_BGR,
            BufferedImage.TYPE_INT_RGB,
            BufferedImage.TYPE_BYTE_INDEXED,
            BufferedImage.TYPE_BYTE_GRAY,
            BufferedImage.TYPE_BYTE_BINARY);
    BufferedImage image = new BufferedImage(width, height, type);
    int tint = shop.between(0, 0xFFFFFF);
    for (int y = 0; y < height; y++) {
      for (int x = 0; x < width; x++) {
        int shade = ((255 * x / width) << 16) | ((255 * y / height) << 8) | shop.between(0, 15);
        image.setRGB(x, y, 0xFF000000 | (tint ^ shade));
      }
    }
    ByteArrayOutputStream file = new ByteArrayOutputStream();
    ImageIO.write(image, "bmp", file);
    return file.toByteArray();
  }

  private static byte[] tar(Workshop shop) throws IOException, InterruptedException {
    boolean isFolder = shop.oneIn(3);
    String folder = shop.word() + shop.pick("", "-1." + shop.between(0, 12));
    StringBuilder names = new StringBuilder();
    for (int left = shop.between(1, 6); left > 0; left--) {
      String name = (isFolder || shop.oneIn(3) ? folder + "/" : "") + shop.fileName();
      shop.document(name);
      names.append(' ').append(name);
    }
    String user = shop.pick("root:0", "root:0", "ana:1000", "build:1001", "jsmith:501", "www:33");
    shop.run(
        "tar -cf out.tar --sort=name --format=" + shop.pick("gnu", "gnu", "gnu", "ustar"),
        "--owner=" + user,
        "--group=" + shop.pick(user, user, "users:100", "staff:20"),
        "--mode=" + (isFolder ? shop.pick(755, 755, 775) : shop.pick(644, 644, 664, 600, 755)),
        "--mtime=@" + shop.time().getEpochSecond(),
        isFolder ? folder : names.toString());
    return shop.read("out.tar");
  }

  private static byte[] sqlite(Workshop shop) throws IOException, InterruptedException {
    StringBuilder script = new StringBuilder();
    for (String pragma :
        List.of(
            "page_size = " + shop.pick(4096, 4096, 4096, 4096, 1024, 8192, 32_768),
            "encoding = '" + (shop.oneIn(8) ? "UTF-16le" : "UTF-8") + "'",
            "auto_vacuum = " + shop.pick(0, 0, 0, 0, 1, 2),
            "journal_mode = " + shop.pick("delete", "delete", "wal"),
            "user_version = " + (shop.oneIn(2) ? shop.size(1, 80) : 0),
            "application_id = " + (shop.oneIn(5) ? shop.between(1 << 24, 0x7A7A7A7A) : 0))) {
      script.append("pragma ").append(pragma).append(";\n");
    }
    for (int left = shop.size(1, 12); left > 0; left--) {
      String table = shop.word() + left;
      script.append("create table " + table + "(id integer primary key, name text, amount);\n");
      for (int writes = shop.size(1, 60); writes > 0; writes--) {
        script.append(
            "insert into %s(name, amount) select '%s', value * %s from generate_series(1, %s);\n"
                .formatted(table, shop.fileName(), shop.between(1, 999), shop.size(1, 500)));
      }
      if (shop.oneIn(4)) {
        script.append("delete from " + table + " where id < " + shop.size(10, 3000) + ";\n");
      }
    }
    shop.write("script.sql", script);
    shop.run("sqlite3 -bail -cmd 'pragma synchronous = off' out.db < script.sql");
    return shop.read("out.db");
  }

  private static byte[] elf(Workshop shop) throws IOException, InterruptedException {
    StringBuilder source = new StringBuilder("int printf(const char *, ...);\n");
    StringBuilder calls = new StringBuilder();
    for (int left = shop.size(1, 60); left > 0; left--) {
      String function = shop.word() + left;
      source.append(
          "int %s(int n) { static int sum; while (n--) sum += printf(\"%s\") * %s; return sum; }\n"
              .formatted(function, shop.fileName(), shop.between(2, 999)));
      calls.append(function).append("(count); ");
    }
    shop.write("main.c", source + "int main(int count, char **words) { " + calls + "}\n");
    shop.run(
        // Debugging symbols would otherwise name the folder, which differs from run to run.
        "gcc main.c -o out -fdebug-prefix-map=\"$PWD\"=.",
        shop.pick("-O0", "-O1", "-O2", "-O2", "-Os"),
        shop.pick("", "", "-g", "-s"),
        shop.pick("-pie", "-pie", "-pie", "-no-pie", "-static", "-shared -fPIC", "-c", "-c"));
    return shop.read("out");
  }

  private static byte[] gpt(Workshop shop) throws IOException, InterruptedException {
    long mebibytes = shop.oneIn(2) ? 1024L << shop.between(0, 9) : shop.size(64, 500_000);
    shop.disk("disk", mebibytes << 20);
    StringBuilder options = new StringBuilder("-U " + shop.uuid());
    if (shop.oneIn(8)) {
      options.append(" --resize-table=").append(shop.pick(56, 256));
    }
    int partitions = shop.between(1, 4);
    for (int number = 1; number <= partitions; number++) {
      String end = number == partitions ? "0" : "+" + mebibytes / shop.between(4, 20) + "M";
      options.append(" -n " + number + ":0:" + end + " -u " + number + ":" + shop.uuid());
      options.append(" -t " + number + ":" + shop.pick("8300", "8300", "ef00", "8200", "0700"));
      options.append(" -c " + number + ":" + shop.word());
    }
    shop.run("sgdisk", options.toString(), "disk");
    return shop.read("disk", 512, 512);
  }
}
