package dev.slotwise.convert.doc;

import static com.google.common.truth.Truth.assertThat;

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
      One~line.~~<p>Two.~@param index which               | One line.~~Two.~~index: which
      Use:~<pre>{@code~a();~@b c;~}</pre>~Then.           | Use:~~a();~@b c;~~Then.
      @param i which~@return the fee~@deprecated Unused.  | Returns the fee~~i: which~~Deprecated: Unused.
      &deg;C &micro;s &euro; &mdash; &Auml;&auml; &apos;  | °C µs € — Ää '
      &#176; &#xB0; &#x1F600; &amp;lt;                    | ° ° 😀 &lt;
      &nosuch; &#9999999; {@code &deg;} R&D               | &nosuch; &#9999999; &deg; R&D
      Up to {@value #MAX} or {@value %x Caps#TOP}.        | Up to MAX or Caps.TOP.
      {@code {a {b {c}}}} {@literal <b>} {@code open      | {a {b {c}}} <b> {@code open
      {@link Farm the {@code big} &amp; old one}          | the big & old one
      2<sup>8</sup> if a<b and c>d, in a List<T>          | 2^8 if a<b and c>d, in a List<T>
      <table><tr><td>0<td>off<tr><td>1<td>on</table>      | 0 off~~1 on
      <a href="https://example.org/x">Spec</a><!-- no --> | Spec (https://example.org/x)
      {@snippet lang=java :~a();~b();~}                   | a();~b();
      """)
  void markupBecomesPlainText(String doc, String plain) {
    assertThat(Javadoc.blocks(doc.replace('~', '\n')).stream().map(Javadoc.Block::text).toList())
        .containsExactlyElementsIn(plain.replace('~', '\n').split("\n\n", -1))
        .inOrder();
  }
}
