javac -cp lib/slotwise-annotations.jar \
  -processorpath lib/slotwise-processor.jar \
  -encoding UTF-8 -s generated -d classes src/main/java/example/toll/*.java
