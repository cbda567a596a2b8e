package dev.slotwise.convert.imports;

import static com.google.common.truth.Truth.assertThat;

import com.sun.source.tree.Tree;
import dev.slotwise.processor.names.BindingMethod;
import java.lang.reflect.Method;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import javax.lang.model.SourceVersion;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NamesTest {
  private final Names names = new Names();

  @ParameterizedTest
  @CsvSource({
    "ship_log, shipLog, ShipLog, SHIP_LOG",
    "shipLog, shipLog, ShipLog, SHIP_LOG",
    "EI_CLASS, eiClass, EiClass, EI_CLASS",
    "__u32_x, u32X, U32X, U32_X",
    "größe, größe, Größe, GRÖSSE",
    "_2nd, value2nd, Type2nd, VALUE_2ND",
    "_, value, Type, VALUE_"
  })
  void foreignNameTakesJavasForms(String original, String member, String type, String constant) {
    assertThat(
            List.of(
                new Names().member(original).java(),
                new Names().type(original).java(),
                new Names().constant(original).java()))
        .containsExactly(member, type, constant)
        .inOrder();
  }

  @Test
  void onlyANameThatIsLostIsToldInTheJavadoc() {
    assertThat(names.member("a_b").doc("Some <b>words</b>."))
        .isEqualTo("Some &lt;b&gt;words&lt;/b&gt;.");
    assertThat(names.member("aB")).isEqualTo(new Name("aBValue", "aB", true));
    assertThat(names.member("class").doc("")).isEqualTo("Its original name is class.");
    assertThat(names.member("int").doc("One.\r\n@two */"))
        .isEqualTo("One.\n&#64;two *&#47;\n\n<p>Its original name is int.");
  }

  @Test
  void namesThatTheBindingsAddAreKeptFree() {
    names.member("kind", Names.Extra.CODE);
    names.member("has_tail");
    names.type("file");

    assertThat(
            List.of(
                names.member("kind_code").java(),
                names.member("tail", Names.Extra.PRESENCE).java(),
                names.type("file_reader").java()))
        .containsExactly("kindCodeValue", "tailValue", "FileReaderType");
  }

  @Test
  void topLevelTypeHidesNothingOfJavaLang() {
    assertThat(
            Stream.of("string", "object", "system", "shutdown")
                .map(name -> names.topLevelType(name).java()))
        .containsExactly("StringType", "ObjectType", "SystemType", "Shutdown");
  }

  @Test
  void noMemberGetsTheNameOfAKeywordOrOfAMethodThatEveryBindingHas() {
    Stream<String> ofBindings =
        Stream.of(BindingMethod.values())
            .map(BindingMethod::declaration)
            .filter(
                method ->
                    method.parameters().stream()
                        .allMatch(parameter -> parameter.type().equals("int")))
            .map(method -> method.name());
    Stream<String> ofObject =
        Stream.of(Object.class.getDeclaredMethods())
            .filter(method -> method.getParameterCount() == 0)
            .map(Method::getName);
    Stream<String> keywords =
        Stream.of(Tree.Kind.values())
            .map(kind -> kind.name().toLowerCase(Locale.ROOT))
            .filter(SourceVersion::isKeyword);

    Stream.of(ofBindings, ofObject, keywords)
        .flatMap(all -> all)
        .forEach(name -> assertThat(new Names().member(name).java()).isEqualTo(name + "Value"));
  }
}
