package dev.slotwise.processor.emit;

import com.palantir.javapoet.NameAllocator;
import com.palantir.javapoet.TypeSpec;
import dev.slotwise.processor.names.Binding;
import dev.slotwise.processor.names.JavaLayout;
import dev.slotwise.processor.names.SlotMethod;
import dev.slotwise.schema.Slot;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;

/**
 * The methods, constants and classes that a layout's accessors need. Each is generated once, and
 * only if something asks for it. It goes into the class that asks first. The reader is generated
 * before the writer, which inherits whatever the two have in common.
 */
final class Helpers {
  private final NameAllocator names = new NameAllocator();
  private final Map<String, Helper> byKey = new LinkedHashMap<>();
  private final Set<String> sharedKeys = new HashSet<>();

  /**
   * The names of the helpers that are being defined, since a definition may lead back to itself.
   */
  private final Map<String, String> unfinished = new HashMap<>();

  /** A member, which can be added to its class once it is known whether it can be private. */
  interface Member {
    void addTo(TypeSpec.Builder type, boolean shared);
  }

  private record Helper(String name, Binding owner, Member member) {}

  /** Keeps helpers from taking a name of the user's. */
  Helpers(JavaLayout source) {
    Set<String> taken = new HashSet<>(source.scope().inheritedNames());
    source.scope().otherMethods().forEach(method -> taken.add(method.signature().name()));
    taken.add(source.layout().name().simpleNames().get(0));
    for (Slot slot : source.layout().members()) {
      SlotMethod.of(slot).forEach(method -> taken.add(method.nameFor(slot)));
      slot.constants().ifPresent(type -> taken.add(type.name().simpleNames().get(0)));
      slot.valueRecord().ifPresent(type -> taken.add(type.name().simpleNames().get(0)));
    }
    taken.forEach(name -> names.newName(name, new Object()));
  }

  /** Returns the name of the helper for a key. On first use, {@code define} makes it. */
  String nameOf(String key, String wanted, Binding user, Function<String, Member> define) {
    if (unfinished.containsKey(key)) {
      return unfinished.get(key);
    }
    Helper helper = byKey.get(key);
    if (helper == null) {
      String name = names.newName(wanted, key);
      unfinished.put(key, name);
      helper = new Helper(name, user, define.apply(name));
      unfinished.remove(key);
      byKey.put(key, helper);
    } else if (helper.owner() != user) {
      sharedKeys.add(key);
    }
    return helper.name();
  }

  void addTo(TypeSpec.Builder type, Binding binding) {
    byKey.forEach(
        (key, helper) -> {
          if (helper.owner() == binding) {
            helper.member().addTo(type, sharedKeys.contains(key));
          }
        });
  }
}
