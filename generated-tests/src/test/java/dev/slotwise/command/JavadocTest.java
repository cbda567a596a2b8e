package dev.slotwise.command;

import static com.google.common.truth.Truth.assertThat;

import dev.slotwise.cli.terminal.Javadoc;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class JavadocTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      In {@code a<b>}; see {@link Farm#cells(int, int)}.  | In a<b>; see Farm.cells.
      {@link #fee() the fee} costs $5 &amp; more          | the fee costs $5 & more
      {@return the {@code x} of it}                       | Returns the x of it.
      One~line.~~<p>Two.~@param index which               | One line.~~Two.
      Use:~<pre>{@code~a();~@b c;~}</pre>~Then.           | Use:~~Then.
      """)
  void markupBecomesPlainText(String doc, String plain) {
    assertThat(Javadoc.plain(doc.replace('~', '\n'))).isEqualTo(plain.replace('~', '\n'));
  }
}
