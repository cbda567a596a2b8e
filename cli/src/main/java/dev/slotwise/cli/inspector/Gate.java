package dev.slotwise.cli.inspector;

import com.sun.net.httpserver.HttpExchange;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.security.SecureRandom;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/** Lets in only requests that come from the page itself, at the address that was printed. */
final class Gate {
  private static final int TOKEN_BYTES = 24;

  private final String token;
  private final Set<String> hosts;
  private final int port;

  Gate(int port) {
    byte[] random = new byte[TOKEN_BYTES];
    new SecureRandom().nextBytes(random);
    this.token = HexFormat.of().formatHex(random);
    this.port = port;
    // A browser leaves out the default port.
    String suffix = port == 80 ? "" : ":" + port;
    this.hosts = Set.of("127.0.0.1" + suffix, "localhost" + suffix);
  }

  URI address() {
    return URI.create("http://127.0.0.1:" + port + "/" + token + "/");
  }

  /** Returns what a request asks for, after the token. */
  String admit(HttpExchange request) {
    // Another site can point its own name at this machine, but the browser then sends that name.
    List<String> host = request.getRequestHeaders().getOrDefault("Host", List.of());
    if (host.size() != 1 || !hosts.contains(host.get(0).toLowerCase(Locale.ROOT))) {
      throw new Refusal(Refusal.Reason.FORBIDDEN, "The request is for another host.");
    }
    if (!request.getRequestHeaders().getOrDefault("Origin", List.of()).stream()
        .allMatch(("http://" + host.get(0))::equalsIgnoreCase)) {
      throw new Refusal(Refusal.Reason.FORBIDDEN, "The request comes from another site.");
    }
    String[] parts = String.valueOf(request.getRequestURI().getRawPath()).split("/", 3);
    if (parts.length < 3
        || !MessageDigest.isEqual(
            parts[1].getBytes(StandardCharsets.UTF_8), token.getBytes(StandardCharsets.UTF_8))) {
      throw new Refusal(
          Refusal.Reason.FORBIDDEN, "Open the whole address that slotwise inspect printed.");
    }
    return parts[2];
  }
}
