package dev.slotwise.cli.terminal;

/** How a run ended. The numbers are those of the Unix {@code diff}. */
public enum ExitStatus {
  FINE(0),
  FINDINGS(1),
  TROUBLE(2);

  private final int code;

  ExitStatus(int code) {
    this.code = code;
  }

  public static ExitStatus findingsIf(boolean any) {
    return any ? FINDINGS : FINE;
  }

  public int code() {
    return code;
  }
}
