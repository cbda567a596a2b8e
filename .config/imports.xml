<?xml version="1.0"?>
<!DOCTYPE import-control PUBLIC "-//Checkstyle//DTD ImportControl Configuration 1.4//EN"
    "https://checkstyle.org/dtds/import_control_1_4.dtd">
<!--
  What each package of the main sources may import; its package-info.java says the same in words.
  An import that no rule allows fails the build. A package also has the rules of those around it,
  except the "local-only" ones. A "pkg" includes the packages below it, and "p.[A-Z].*" stands for
  the types of p alone.
-->
<import-control pkg="dev.slotwise">
  <!-- Every package may import java.base. -->
  <allow pkg="java\.(io|lang|math|net|nio|security|text|time|util)" regex="true"/>

  <subpackage name="schema">
    <allow class="dev.slotwise.schema.[A-Z].*" regex="true"/>
    <subpackage name="expr">
      <allow pkg="dev.slotwise.schema.text"/>
      <allow pkg="dev.slotwise.schema.expr"/>
    </subpackage>
    <subpackage name="rules">
      <allow pkg="dev.slotwise.schema.expr"/>
      <allow pkg="dev.slotwise.schema.text"/>
      <allow pkg="dev.slotwise.schema.rules"/>
    </subpackage>
    <subpackage name="json">
      <allow pkg="dev.slotwise.schema.rules"/>
      <allow pkg="dev.slotwise.schema.text"/>
      <allow pkg="com.google.gson"/>
    </subpackage>
  </subpackage>

  <subpackage name="processor">
    <allow class="dev.slotwise.schema.[A-Z].*" regex="true"/>
    <allow pkg="dev.slotwise.schema.text"/>
    <!-- This package connects the stages, and hands them the types that the compiler found. -->
    <allow pkg="dev.slotwise.processor" local-only="true"/>
    <allow pkg="dev.slotwise.schema.rules" local-only="true"/>
    <allow pkg="com.google.auto.service" local-only="true"/>
    <allow pkg="javax.annotation.processing" local-only="true"/>
    <allow class="javax.lang.model.SourceVersion" local-only="true"/>
    <allow class="javax.lang.model.element.TypeElement" local-only="true"/>
    <allow pkg="javax.tools" local-only="true"/>
    <subpackage name="parse">
      <allow pkg="dev.slotwise.processor.parse"/>
      <allow pkg="dev.slotwise.processor.names"/>
      <allow pkg="dev.slotwise.schema"/>
      <allow pkg="com.sun.source"/>
      <allow pkg="javax.annotation.processing"/>
      <allow pkg="javax.lang.model"/>
      <allow pkg="javax.tools"/>
    </subpackage>
    <subpackage name="check">
      <allow pkg="dev.slotwise.processor.names"/>
      <allow pkg="dev.slotwise.schema.expr"/>
      <allow pkg="dev.slotwise.schema.rules"/>
    </subpackage>
    <subpackage name="emit">
      <allow pkg="dev.slotwise.processor.emit"/>
      <allow pkg="dev.slotwise.schema.expr"/>
      <allow pkg="dev.slotwise.processor.names"/>
      <allow pkg="dev.slotwise.schema.json"/>
      <allow pkg="com.palantir.javapoet"/>
      <!-- JavaPoet names modifiers by this enum. -->
      <allow class="javax.lang.model.element.Modifier"/>
    </subpackage>
  </subpackage>

  <subpackage name="inspect">
    <allow class="dev.slotwise.schema.[A-Z].*" regex="true" local-only="true"/>
    <allow pkg="dev.slotwise.schema.text" local-only="true"/>
    <allow pkg="dev.slotwise.schema.expr" local-only="true"/>
    <allow class="dev.slotwise.inspect.[A-Z].*" regex="true" local-only="true"/>
    <allow pkg="dev.slotwise.inspect.io" local-only="true"/>
    <allow pkg="dev.slotwise.inspect.value" local-only="true"/>
    <subpackage name="value">
      <allow class="dev.slotwise.schema.[A-Z].*" regex="true"/>
      <allow pkg="dev.slotwise.schema.text"/>
      <allow pkg="dev.slotwise.inspect.value"/>
      <allow pkg="dev.slotwise.schema.expr"/>
      <allow class="dev.slotwise.inspect.InspectException"/>
    </subpackage>
    <subpackage name="guess">
      <allow class="dev.slotwise.schema.rules.Rules"/>
      <allow pkg="dev.slotwise.inspect.detect"/>
      <allow class="dev.slotwise.schema.[A-Z].*" regex="true"/>
      <allow pkg="dev.slotwise.schema.text"/>
      <allow pkg="dev.slotwise.inspect.value"/>
    </subpackage>
    <subpackage name="detect">
      <allow class="dev.slotwise.schema.[A-Z].*" regex="true"/>
      <allow pkg="dev.slotwise.schema.expr"/>
      <allow pkg="dev.slotwise.schema.text"/>
      <allow pkg="dev.slotwise.inspect.detect"/>
      <allow pkg="dev.slotwise.inspect.value"/>
    </subpackage>
    <subpackage name="find">
      <allow class="dev.slotwise.schema.[A-Z].*" regex="true"/>
      <allow pkg="dev.slotwise.schema.text"/>
      <allow class="dev.slotwise.inspect.[A-Z].*" regex="true"/>
      <allow pkg="dev.slotwise.inspect.find"/>
      <allow pkg="dev.slotwise.inspect.io"/>
      <allow pkg="dev.slotwise.inspect.query"/>
      <allow pkg="dev.slotwise.inspect.value"/>
    </subpackage>
    <subpackage name="infer">
      <allow class="dev.slotwise.schema.[A-Z].*" regex="true"/>
      <allow pkg="dev.slotwise.schema.text"/>
      <allow class="dev.slotwise.inspect.[A-Z].*" regex="true"/>
      <allow pkg="dev.slotwise.inspect.detect"/>
      <allow pkg="dev.slotwise.inspect.find"/>
      <allow pkg="dev.slotwise.inspect.io"/>
    </subpackage>
    <subpackage name="query">
      <allow class="dev.slotwise.schema.[A-Z].*" regex="true"/>
      <allow pkg="dev.slotwise.schema.text"/>
      <allow class="dev.slotwise.inspect.[A-Z].*" regex="true"/>
      <allow pkg="dev.slotwise.inspect.guess"/>
      <allow pkg="dev.slotwise.inspect.io"/>
      <allow pkg="dev.slotwise.inspect.query"/>
    </subpackage>
  </subpackage>

  <subpackage name="convert">
    <subpackage name="imports">
      <allow class="dev.slotwise.schema.[A-Z].*" regex="true"/>
      <allow pkg="dev.slotwise.schema.text"/>
      <subpackage name="c">
        <allow class="dev.slotwise.convert.imports.[A-Z].*" regex="true"/>
        <allow pkg="dev.slotwise.convert.imports.c"/>
        <allow pkg="dev.slotwise.schema.rules"/>
        <allow pkg="com.google.gson"/>
      </subpackage>
      <subpackage name="kaitai">
        <allow class="dev.slotwise.convert.imports.[A-Z].*" regex="true"/>
        <allow pkg="dev.slotwise.convert.imports.kaitai"/>
        <allow pkg="dev.slotwise.schema.expr"/>
        <allow pkg="dev.slotwise.schema.rules"/>
        <allow pkg="org.snakeyaml.engine"/>
      </subpackage>
    </subpackage>
    <subpackage name="compare">
      <allow pkg="dev.slotwise.schema.expr"/>
      <allow class="dev.slotwise.schema.[A-Z].*" regex="true"/>
      <allow pkg="dev.slotwise.schema.text"/>
    </subpackage>
    <subpackage name="doc">
      <allow pkg="dev.slotwise.convert.doc"/>
      <allow pkg="javax.swing.text.html.parser"/>
    </subpackage>
    <subpackage name="export">
      <allow class="dev.slotwise.schema.[A-Z].*" regex="true"/>
      <allow pkg="dev.slotwise.schema.text"/>
      <allow pkg="dev.slotwise.schema.expr"/>
      <allow pkg="dev.slotwise.convert.doc"/>
      <allow pkg="dev.slotwise.convert.export"/>
      <allow pkg="org.snakeyaml.engine"/>
    </subpackage>
    <subpackage name="source">
      <allow class="dev.slotwise.schema.[A-Z].*" regex="true"/>
      <allow pkg="dev.slotwise.schema.text"/>
    </subpackage>
  </subpackage>

  <subpackage name="caesar2">
    <subpackage name="check">
      <allow pkg="dev.slotwise.caesar2.save"/>
    </subpackage>
    <subpackage name="data">
      <allow class="dev.slotwise.[A-Z].*" regex="true"/>
      <allow pkg="dev.slotwise.caesar2.io"/>
      <allow pkg="dev.slotwise.caesar2.save"/>
      <allow pkg="dev.slotwise.caesar2.text"/>
    </subpackage>
    <subpackage name="sample">
      <allow pkg="dev.slotwise.caesar2.sample"/>
      <allow pkg="dev.slotwise.caesar2.save"/>
    </subpackage>
    <subpackage name="save">
      <allow class="dev.slotwise.caesar2.sample.SampleGame"/>
      <allow class="dev.slotwise.[A-Z].*" regex="true"/>
      <allow pkg="dev.slotwise.caesar2.save"/>
    </subpackage>
    <subpackage name="text">
      <allow class="dev.slotwise.[A-Z].*" regex="true"/>
      <allow pkg="dev.slotwise.caesar2.io"/>
    </subpackage>
    <subpackage name="translation">
      <allow pkg="dev.slotwise.caesar2.po"/>
      <allow pkg="dev.slotwise.caesar2.text"/>
    </subpackage>
  </subpackage>

  <subpackage name="cli">
    <allow pkg="dev.slotwise.schema.text"/>
    <allow pkg="picocli" local-only="true"/>
    <allow class="dev.slotwise.inspect.[A-Z].*" regex="true" local-only="true"/>
    <allow pkg="dev.slotwise.cli.files" local-only="true"/>
    <allow pkg="dev.slotwise.cli.layouts" local-only="true"/>
    <allow pkg="dev.slotwise.cli.terminal" local-only="true"/>
    <allow pkg="dev.slotwise.cli.verbs" local-only="true"/>
    <file name="Main">
      <allow class="dev.slotwise.cli.caesar2.[A-Z].*" regex="true"/>
      <allow pkg="picocli"/>
      <allow class="dev.slotwise.inspect.[A-Z].*" regex="true"/>
      <allow pkg="dev.slotwise.cli.files"/>
      <allow pkg="dev.slotwise.cli.layouts"/>
      <allow pkg="dev.slotwise.cli.terminal"/>
      <allow pkg="dev.slotwise.cli.verbs"/>
    </file>
    <subpackage name="files">
      <allow pkg="dev.slotwise.cli.terminal"/>
      <allow pkg="dev.slotwise.inspect.io"/>
    </subpackage>
    <subpackage name="known">
      <allow pkg="de.siegmar.fastcsv"/>
      <allow pkg="dev.slotwise.cli.files"/>
      <allow pkg="dev.slotwise.cli.known"/>
      <allow pkg="dev.slotwise.cli.terminal"/>
      <allow pkg="dev.slotwise.inspect"/>
      <allow class="dev.slotwise.convert.imports.Names"/>
    </subpackage>
    <subpackage name="layouts">
      <allow pkg="javax.lang.model"/>
      <allow pkg="dev.slotwise.cli.files"/>
      <allow pkg="dev.slotwise.cli.terminal"/>
      <allow pkg="dev.slotwise.schema"/>
      <allow pkg="dev.slotwise.inspect"/>
      <allow class="dev.slotwise.formats.Format"/>
      <allow pkg="dev.slotwise.convert.imports"/>
      <allow class="dev.slotwise.processor.SlotwiseProcessor"/>
      <allow pkg="com.sun.source"/>
      <allow pkg="javax.tools"/>
      <allow pkg="picocli"/>
    </subpackage>
    <subpackage name="listing">
      <allow pkg="dev.slotwise.cli.terminal"/>
      <allow pkg="dev.slotwise.schema"/>
      <allow pkg="dev.slotwise.inspect"/>
      <allow pkg="dev.slotwise.convert"/>
      <allow pkg="com.google.gson"/>
    </subpackage>
    <subpackage name="naming">
      <allow pkg="com.sun.source"/>
      <allow pkg="javax.lang.model"/>
      <allow pkg="javax.tools"/>
      <allow pkg="dev.slotwise.cli.files"/>
      <allow pkg="dev.slotwise.cli.layouts"/>
      <allow pkg="dev.slotwise.cli.terminal"/>
      <allow pkg="dev.slotwise.schema"/>
      <allow pkg="dev.slotwise.inspect"/>
      <allow pkg="dev.slotwise.convert"/>
    </subpackage>
    <subpackage name="inspector">
      <allow pkg="dev.slotwise.cli.files"/>
      <allow pkg="dev.slotwise.cli.inspector.view"/>
      <allow pkg="dev.slotwise.cli.layouts"/>
      <allow pkg="dev.slotwise.cli.listing"/>
      <allow pkg="dev.slotwise.cli.naming"/>
      <allow pkg="dev.slotwise.cli.terminal"/>
      <allow pkg="dev.slotwise.schema"/>
      <allow pkg="dev.slotwise.inspect"/>
      <allow pkg="dev.slotwise.convert.doc"/>
      <allow pkg="com.google.gson" local-only="true"/>
      <allow pkg="com.sun.net.httpserver" local-only="true"/>
    </subpackage>
    <subpackage name="verbs">
      <allow class="javax.lang.model.SourceVersion"/>
      <allow pkg="java.awt"/>
      <allow pkg="dev.slotwise.cli.inspector"/>
      <allow pkg="dev.slotwise.cli.known"/>
      <allow pkg="dev.slotwise.cli.naming"/>
      <allow pkg="dev.slotwise.cli.files"/>
      <allow pkg="dev.slotwise.cli.layouts"/>
      <allow pkg="dev.slotwise.cli.listing"/>
      <allow pkg="dev.slotwise.cli.terminal"/>
      <allow pkg="dev.slotwise.schema"/>
      <allow pkg="dev.slotwise.inspect"/>
      <allow pkg="dev.slotwise.convert"/>
      <allow pkg="picocli"/>
    </subpackage>
    <!-- The only part of the command that knows the game. -->
    <subpackage name="caesar2">
      <allow pkg="dev.slotwise.caesar2"/>
      <allow pkg="dev.slotwise.cli.caesar2" local-only="true"/>
      <allow pkg="dev.slotwise.cli.files" local-only="true"/>
      <allow pkg="dev.slotwise.cli.layouts" local-only="true"/>
      <allow pkg="dev.slotwise.cli.listing" local-only="true"/>
      <allow pkg="dev.slotwise.cli.terminal" local-only="true"/>
      <allow pkg="dev.slotwise.schema" local-only="true"/>
      <allow pkg="dev.slotwise.inspect" local-only="true"/>
      <allow pkg="dev.slotwise.convert" local-only="true"/>
      <allow pkg="picocli" local-only="true"/>
      <subpackage name="files">
        <allow pkg="dev.slotwise.cli.files"/>
        <allow pkg="dev.slotwise.cli.terminal"/>
      </subpackage>
      <subpackage name="map">
        <allow pkg="dev.slotwise.cli.caesar2.picture"/>
        <allow pkg="dev.slotwise.schema"/>
        <allow pkg="dev.slotwise.inspect"/>
        <allow pkg="dev.slotwise.convert.doc"/>
      </subpackage>
      <subpackage name="picture">
        <allow pkg="java.awt"/>
        <allow pkg="javax.imageio"/>
      </subpackage>
      <subpackage name="text">
        <allow pkg="dev.slotwise.cli.caesar2.files"/>
        <allow pkg="dev.slotwise.cli.files"/>
        <allow pkg="dev.slotwise.cli.terminal"/>
        <allow pkg="picocli"/>
      </subpackage>
    </subpackage>
  </subpackage>

  <subpackage name="formats">
    <allow pkg="dev.slotwise.formats" local-only="true"/>
    <allow class="dev.slotwise.[A-Z].*" regex="true"/>
  </subpackage>

  <subpackage name="benchmarks">
    <allow pkg="dev.slotwise.formats"/>
    <allow pkg="dev.slotwise.caesar2.save"/>
    <subpackage name="contenders">
      <allow pkg="peers"/>
      <allow pkg="com.igormaznitsa.jbbp"/>
      <allow pkg="io.kaitai.struct"/>
      <allow pkg="org.agrona"/>
    </subpackage>
    <subpackage name="generator">
      <allow pkg="dev.slotwise.schema"/>
      <allow pkg="dev.slotwise.inspect"/>
      <allow pkg="dev.slotwise.convert"/>
      <allow pkg="com.igormaznitsa.jbbp"/>
      <allow pkg="uk.co.real_logic.sbe"/>
    </subpackage>
    <subpackage name="inference">
      <allow pkg="dev.slotwise.benchmarks.inference"/>
      <allow pkg="dev.slotwise.schema"/>
      <allow pkg="dev.slotwise.inspect"/>
      <allow pkg="java.awt.image"/>
      <allow pkg="javax.imageio"/>
      <allow pkg="picocli"/>
    </subpackage>
    <subpackage name="kaitai">
      <allow pkg="dev.slotwise.benchmarks.kaitai"/>
      <allow pkg="dev.slotwise.schema"/>
      <allow pkg="dev.slotwise.inspect"/>
      <allow pkg="dev.slotwise.convert"/>
      <allow class="dev.slotwise.processor.SlotwiseProcessor"/>
      <allow pkg="com.google.gson"/>
      <allow pkg="javax.tools"/>
      <allow pkg="picocli"/>
    </subpackage>
    <subpackage name="work">
      <allow pkg="dev.slotwise" exact-match="true"/>
      <allow pkg="dev.slotwise.benchmarks.contenders"/>
      <allow pkg="io.kaitai.struct"/>
      <allow pkg="org.openjdk.jmh"/>
    </subpackage>
    <subpackage name="report">
      <allow pkg="dev.slotwise.benchmarks.contenders"/>
      <allow class="dev.slotwise.processor.SlotwiseProcessor"/>
      <allow pkg="org.openjdk.jmh"/>
      <allow pkg="picocli"/>
    </subpackage>
  </subpackage>
</import-control>
