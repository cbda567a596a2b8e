package dev.slotwise.processor.toolchain;

import dev.slotwise.processor.SlotwiseProcessor;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import javax.annotation.processing.AbstractProcessor;
import javax.annotation.processing.Filer;
import javax.annotation.processing.ProcessingEnvironment;
import javax.annotation.processing.Processor;
import javax.annotation.processing.RoundEnvironment;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.Element;
import javax.lang.model.element.TypeElement;

/**
 * Runs Slotwise as Gradle does: in a wrapped environment, whose filer notes each file's origins.
 */
final class RecordingProcessor extends AbstractProcessor {
  private final Processor slotwise = new SlotwiseProcessor();
  private final Map<String, List<String>> origins = new TreeMap<>();

  /** Returns the originating elements of each source, by type name, and resource, by file name. */
  Map<String, List<String>> origins() {
    return origins;
  }

  @Override
  public synchronized void init(ProcessingEnvironment javac) {
    super.init(javac);
    Filer filer =
        proxy(
            Filer.class,
            (proxy, method, arguments) -> {
              if (arguments[arguments.length - 1] instanceof Element[] elements) {
                origins.put(
                    arguments[arguments.length - 2].toString(),
                    Stream.of(elements).map(Element::toString).toList());
              }
              return forward(javac.getFiler(), method, arguments);
            });
    slotwise.init(
        proxy(
            ProcessingEnvironment.class,
            (proxy, method, arguments) ->
                method.getName().equals("getFiler") ? filer : forward(javac, method, arguments)));
  }

  @Override
  public Set<String> getSupportedAnnotationTypes() {
    return slotwise.getSupportedAnnotationTypes();
  }

  @Override
  public SourceVersion getSupportedSourceVersion() {
    return slotwise.getSupportedSourceVersion();
  }

  @Override
  public boolean process(Set<? extends TypeElement> annotations, RoundEnvironment round) {
    return slotwise.process(annotations, round);
  }

  private static <T> T proxy(Class<T> type, InvocationHandler handler) {
    return type.cast(
        Proxy.newProxyInstance(
            RecordingProcessor.class.getClassLoader(), new Class<?>[] {type}, handler));
  }

  private static Object forward(Object target, Method method, Object[] arguments) throws Throwable {
    try {
      return method.invoke(target, arguments);
    } catch (InvocationTargetException e) {
      throw e.getCause();
    }
  }
}
