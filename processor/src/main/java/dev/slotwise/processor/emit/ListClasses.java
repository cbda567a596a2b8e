package dev.slotwise.processor.emit;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.TypeSpec;
import com.palantir.javapoet.TypeVariableName;
import java.util.AbstractList;
import java.util.RandomAccess;
import java.util.Spliterator;
import java.util.function.UnaryOperator;
import javax.lang.model.element.Modifier;

/**
 * The classes that the lists in a layout's parts share. {@code Elements} and its subclasses find
 * where elements lie and know nothing of what they hold, so the reader, the writer and expressions
 * all use them. {@code PartList} makes a {@code List} of one.
 */
record ListClasses(ClassScope scope) {
  /** All classes that a view creates take the same arguments. */
  static final String CONSTRUCTOR =
      """
      constructor(String part, int start, long size, int limit, int count, long each, int head) {
        super(part, start, size, limit, count, each, head);
      """;

  private static final String ELEMENTS =
      """
      final String part;

      final int start;

      /** The bytes that the list claims. It is cut off if they go past the limit. */
      final long size;

      /** The end of what surrounds the list. */
      final int limit;

      /** The end of the list's room. */
      final int end;

      /** The number of elements, or -1 if something else ends the list. */
      final int count;

      /** The bytes of an element, or its bits if it is packed, unless each has to be measured. */
      final long each;

      /** The fewest bytes that an element can take. */
      final int head;

      constructor(String part, int start, long size, int limit, int count, long each, int head) {
        this.part = part;
        this.start = start;
        this.size = size;
        this.limit = limit;
        this.end = start + (int) Math.min(size, limit - start);
        this.count = count;
        this.each = each;
        this.head = head;
      }

      /** Returns whether the list ends where this element would start. */
      abstract boolean ends(int index, int from);

      /** Returns where an element starts, or -1 if the list ends before it. */
      abstract int find(int index);

      /** Returns where an element ends, or -1 if the list ends before it. */
      abstract int findEnd(int index);

      abstract int length();

      final boolean more(int index, int from) {
        boolean ended = ends(index, from);
        if (ended) {
          $1L(part, -1, start, size, limit);
        }
        return !ended;
      }

      final int require(int index) {
        int from = index < 0 ? -1 : find(index);
        if (from < 0) {
          throw new IndexOutOfBoundsException(part + " has no element " + index);
        }
        return from;
      }

      /** Returns where the last element ends. */
      final int extent() {
        int length = length();
        return length == 0 ? start : findEnd(length - 1);
      }

      /** Returns the end of an element of so many bytes, if it can have them. */
      final int skip(int index, int from, long bytes) {
        if (bytes < head) {
          throw $2L(part, index, "it has " + bytes + " bytes, but its head takes " + head);
        } else if (bytes == 0 && count < 0) {
          throw $2L(part, index, "it takes no bytes at offset " + (from - fileStart) + ", so the list would never end");
        }
        return from + $1L(part, index, from, bytes, end);
      }
      """;

  private static final String STRIDE =
      """
      /** The elements before any break. */
      private final int readable;

      """
          + CONSTRUCTOR
          + """
            long fitting = each < head ? 0 : each == 0 ? Math.max(count, 0) : (end - start) / each;
            this.readable = (int) (count < 0 ? fitting : Math.min(fitting, count));
          }

          @Override final boolean ends(int index, int from) {
            boolean ended = index >= readable;
            if (ended) {
              int next = start + (int) (readable * each);
              if (count < 0 ? next < end : readable < count) {
                // One more element has to exist, and this throws to say why it cannot.
                skip(readable, next, each);
              }
            }
            return ended;
          }

          @Override final int find(int index) {
            return more(index, start) ? start + index * (int) each : -1;
          }

          @Override final int findEnd(int index) {
            return more(index, start) ? start + (index + 1) * (int) each : -1;
          }

          @Override final int length() {
            // This throws if the list is broken.
            more(readable, start);
            return readable;
          }
          """;

  private static final String PACKING =
      """
      /** The elements before any break. */
      private final int readable;

      """
          + CONSTRUCTOR
          + """
            this.readable = (int) Math.min(8L * (end - start) / each, count < 0 ? Integer.MAX_VALUE : count);
          }

          @Override boolean ends(int index, int from) {
            if (index < readable) {
              return false;
            }
            long bits = readable * each;
            if (count < 0 ? (bits + 7) / 8 < end - start : readable < count) {
              // One more element has to exist. Unless the list is too long, it does not fit.
              skip(readable, start + (int) (bits / 8), (bits % 8 + each + 7) / 8);
              throw $1L(part, -1, "it has more than " + readable + " elements");
            }
            return true;
          }

          @Override int find(int index) {
            return more(index, start) ? start + (int) (index * each / 8) : -1;
          }

          @Override int findEnd(int index) {
            return more(index, start) ? start + (int) (((index + 1L) * each + 7) / 8) : -1;
          }

          @Override int length() {
            // This throws if the list is broken.
            more(readable, start);
            return readable;
          }
          """;

  private static final String WALK =
      """
      /** Where every 16th element starts, as far as the list has been walked. */
      private int[] marks = {0};

      private int marked = 1;

      /** The element that the walk has come to. */
      private int reached;

      /** Where the element before that starts. */
      private int previous;

      /** Where that element starts, with all bits inverted if the one before was the last. */
      private int next;

      private int length = -1;

      /** Whether two elements at one place can differ in size. */
      private final boolean dependsOnIndex;

      constructor(String part, int start, long size, int limit, int count, long each, int head, boolean dependsOnIndex) {
        super(part, start, size, limit, count, each, head);
        this.dependsOnIndex = dependsOnIndex;
        this.marks[0] = start;
        this.next = start;
      }

      /** Checks one element, and returns what to pass as the start of the next. */
      abstract int step(int index, int from);

      @Override final synchronized int find(int index) {
        if (index == reached - 1) {
          return previous;
        }
        int mark = Math.min(index / 16, marked - 1);
        int at = reached;
        int from = next;
        if (index < at || at < 16 * mark) {
          at = 16 * mark;
          from = marks[mark];
        }
        while (at <= index && more(at, from)) {
          remember(at + 1, from, step(at, from));
          // After an element of no bytes, all the others lie there too.
          at = next == from && !dependsOnIndex ? Math.max(reached, Math.min(index, count - 1)) : reached;
          from = next;
        }
        if (at > index) {
          return previous;
        }
        length = at;
        return -1;
      }

      private void remember(int index, int before, int from) {
        reached = index;
        previous = before;
        next = from;
        if (index == 16L * marked) {
          marks = marked < marks.length ? marks : Arrays.copyOf(marks, 2 * marked);
          marks[marked++] = from;
        }
      }

      @Override final synchronized int findEnd(int index) {
        return find(index) < 0 ? -1 : Math.max(next, ~next);
      }

      @Override final synchronized int length() {
        if (length < 0) {
          find(Integer.MAX_VALUE);
        }
        return length;
      }
      """;

  private static final String PART_LIST =
      """
      private final $1T elements;

      constructor($1T elements) {
        this.elements = elements;
      }

      abstract $2T element(int index, int from);

      @Override public final $2T get(int index) {
        return element(index, elements.require(index));
      }

      @Override public final int size() {
        return elements.length();
      }

      @Override public final boolean isEmpty() {
        return !elements.more(0, elements.start);
      }

      /** Asks for no size, so that a stream gets as far as a loop does in a broken list. */
      @Override public final $3T spliterator() {
        return Spliterators.spliteratorUnknownSize(iterator(), Spliterator.ORDERED | Spliterator.NONNULL);
      }
      """;

  ClassName elements() {
    PartHelpers helpers = new PartHelpers(scope);
    return inner(
        "Elements",
        "Where the elements of one list lie in the storage.",
        type ->
            members()
                .addTo(
                    type.addModifiers(Modifier.ABSTRACT),
                    ELEMENTS,
                    helpers.fit(),
                    helpers.fault()));
  }

  ClassName stride() {
    ClassName parent = elements();
    return inner(
        "Stride",
        "Elements of one size, which are found by multiplying.",
        type -> members().addTo(type.superclass(parent), STRIDE));
  }

  ClassName packing() {
    ClassName parent = elements();
    return inner(
        "Packing",
        "Elements of so many bits, with none between them.",
        type ->
            members()
                .addTo(
                    type.addModifiers(Modifier.FINAL).superclass(parent),
                    PACKING,
                    new PartHelpers(scope).fault()));
  }

  ClassName walk() {
    ClassName parent = elements();
    return inner(
        "Walk",
        "Elements that are found by walking. It remembers places, so a loop by index is linear.",
        type -> members().addTo(type.addModifiers(Modifier.ABSTRACT).superclass(parent), WALK));
  }

  ClassName partList() {
    ClassName elements = elements();
    TypeVariableName element = TypeVariableName.get("T");
    return ClassName.get(
        "",
        scope.innerClass(
            "PartList",
            name ->
                members()
                    .addTo(
                        TypeSpec.classBuilder(name)
                            .addJavadoc(
                                "Each list has its own subclass and iterator, so that the JIT knows which views a loop makes.\n")
                            .addModifiers(Modifier.ABSTRACT)
                            .addTypeVariable(element)
                            .superclass(JdkTypes.generic(AbstractList.class, element))
                            .addSuperinterface(RandomAccess.class),
                        PART_LIST,
                        elements,
                        element,
                        JdkTypes.generic(Spliterator.class, element))));
  }

  /** Returns a class whose instances belong to a view. */
  ClassName inner(String wanted, String doc, UnaryOperator<TypeSpec.Builder> definition) {
    return ClassName.get(
        "",
        scope.classOfView(
            wanted, name -> definition.apply(TypeSpec.classBuilder(name).addJavadoc("$L\n", doc))));
  }

  ClassTemplates members() {
    return new ClassTemplates(scope.templates());
  }
}
