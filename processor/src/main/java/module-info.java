/** The Slotwise annotation processor. It belongs on the processor path, and not at run time. */
@SuppressWarnings("requires-automatic") // JavaPoet and Auto Service have stable module names.
module dev.slotwise.processor {
  requires com.google.gson;
  requires com.palantir.javapoet;
  requires transitive java.compiler;
  requires static com.google.auto.service;
  requires static jdk.compiler;

  exports dev.slotwise.processor;
  exports dev.slotwise.processor.check;
  exports dev.slotwise.processor.json;
  exports dev.slotwise.processor.problem;
  exports dev.slotwise.processor.schema;

  provides javax.annotation.processing.Processor with
      dev.slotwise.processor.SlotwiseProcessor;
}
