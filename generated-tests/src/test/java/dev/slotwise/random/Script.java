package dev.slotwise.random;

import java.nio.charset.Charset;
import java.util.NavigableMap;
import java.util.Optional;

/** Where the characters of a text come from. */
public sealed interface Script {
  /** Returns the bytes of the unit that fills a slot, which are none if there is no such unit. */
  byte[] unit(Kind.Padding padding);

  /** A charset of the JDK. */
  record Standard(Charset charset) implements Script {
    @Override
    public byte[] unit(Kind.Padding padding) {
      return (padding == Kind.Padding.SPACE ? " " : "\0").getBytes(charset);
    }
  }

  /** An {@code @Alphabet}, with the letter of each byte that has one. */
  record Alphabet(String name, NavigableMap<Integer, String> letters, Optional<Integer> end)
      implements Script {
    @Override
    public byte[] unit(Kind.Padding padding) {
      return (padding == Kind.Padding.SPACE ? codeOf(" ") : end)
          .map(code -> new byte[] {code.byteValue()})
          .orElse(new byte[0]);
    }

    Optional<Integer> codeOf(String letter) {
      return letters.keySet().stream().filter(code -> letter.equals(letters.get(code))).findAny();
    }
  }
}
