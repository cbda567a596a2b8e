/** The Slotwise annotation processor. It belongs on the processor path, and not at run time. */
@SuppressWarnings("requires-automatic") // JavaPoet and Auto Service have stable module names.
module dev.slotwise.processor {
  requires dev.slotwise.schema;
  requires com.palantir.javapoet;
  requires transitive java.compiler;
  requires static com.google.auto.service;
  requires static jdk.compiler;

  exports dev.slotwise.processor;

  provides javax.annotation.processing.Processor with
      dev.slotwise.processor.SlotwiseProcessor;
}
