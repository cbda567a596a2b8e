<?xml version="1.0"?>
<!DOCTYPE module PUBLIC "-//Checkstyle//DTD Checkstyle Configuration 1.3//EN"
    "https://checkstyle.org/dtds/configuration_1_3.dtd">
<!-- Layout is the formatter's job. These rules guard what it cannot see. -->
<module name="Checker">
  <property name="charset" value="UTF-8"/>
  <module name="BeforeExecutionExclusionFileFilter">
    <property name="fileNamePattern" value="module-info\.java$"/>
  </module>
  <module name="FileLength">
    <property name="max" value="600"/>
  </module>
  <module name="TreeWalker">
    <module name="AvoidStarImport"/>
    <module name="ConstantName"/>
    <module name="EmptyCatchBlock"/>
    <module name="EmptyStatement"/>
    <module name="EqualsHashCode"/>
    <module name="FallThrough"/>
    <module name="LocalVariableName"/>
    <module name="MemberName"/>
    <module name="MethodLength">
      <property name="max" value="80"/>
    </module>
    <module name="MethodName"/>
    <module name="ModifierOrder"/>
    <module name="MultipleVariableDeclarations"/>
    <module name="NeedBraces"/>
    <module name="OneTopLevelClass"/>
    <module name="PackageName"/>
    <module name="ParameterName"/>
    <module name="RedundantImport"/>
    <module name="SimplifyBooleanExpression"/>
    <module name="SimplifyBooleanReturn"/>
    <module name="StringLiteralEquality"/>
    <module name="TodoComment"/>
    <module name="TypeName"/>
    <module name="UnusedImports"/>
    <module name="UnusedLocalVariable"/>
    <module name="UpperEll"/>

    <module name="ImportControl">
      <property name="file" value="${config.folder}/imports.xml"/>
      <property name="path" value="^(?!.*[\\/]src[\\/]it[\\/]).*[\\/]src[\\/]main[\\/]java[\\/].*"/>
    </module>

    <module name="MatchXpath">
      <property name="id" value="LibrariesPrintNothing"/>
      <property name="query" value="//DOT[IDENT[@text='out' or @text='err']]
          [IDENT[@text='System'] or DOT/IDENT[@text='System']]"/>
      <message key="matchxpath.match" value="A library returns data. Only the command prints."/>
    </module>
    <module name="SuppressionXpathSingleFilter">
      <property name="id" value="LibrariesPrintNothing"/>
      <property name="files" value="^(?!.*[\\/](schema|inspect|convert)[\\/]src[\\/]main[\\/])"/>
    </module>

    <!-- Checkstyle knows no types, so a switch on Kind is told by a call of kind(), or by its cases. -->
    <module name="MatchXpath">
      <property name="id" value="SwitchOnKindHasNoDefault"/>
      <property name="query" value="//LITERAL_SWITCH[*/LITERAL_DEFAULT]
          [EXPR/METHOD_CALL/(. | DOT)/IDENT[last()][@text='kind']
            or (every $case in */LITERAL_CASE/EXPR/* satisfies
              $case/@text = ('INTEGER', 'FLOAT', 'BOOLEAN', 'ENUM', 'TEXT', 'BYTES', 'LAYOUT'))]"/>
      <message key="matchxpath.match"
          value="Name every Kind and give no default, so that the compiler asks for a new kind here."/>
    </module>
  </module>
</module>
