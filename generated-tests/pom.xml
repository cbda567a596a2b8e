<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
    xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.slotwise</groupId>
    <artifactId>slotwise-parent</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>

  <artifactId>slotwise-generated-tests</artifactId>
  <name>Slotwise generated-code tests</name>
  <description>Tests that run generated code, and downstream builds.</description>

  <properties>
    <maven.install.skip>true</maven.install.skip>
    <maven.deploy.skip>true</maven.deploy.skip>
    <maven.source.skip>true</maven.source.skip>
    <maven.javadoc.skip>true</maven.javadoc.skip>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.slotwise</groupId>
      <artifactId>slotwise-annotations</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.slotwise</groupId>
      <artifactId>slotwise-caesar2</artifactId>
    </dependency>
    <!-- Not in test scope, so that these three are installed for the downstream builds. -->
    <dependency>
      <groupId>dev.slotwise</groupId>
      <artifactId>slotwise-formats</artifactId>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>dev.slotwise</groupId>
      <artifactId>slotwise-inspect</artifactId>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>dev.slotwise</groupId>
      <artifactId>slotwise-convert</artifactId>
      <scope>provided</scope>
    </dependency>
    <!-- Orders the reactor: the processor path alone does not. -->
    <dependency>
      <groupId>dev.slotwise</groupId>
      <artifactId>slotwise-processor</artifactId>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>dev.slotwise</groupId>
      <artifactId>slotwise-schema</artifactId>
      <version>${project.version}</version>
      <type>test-jar</type>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>dev.slotwise</groupId>
      <artifactId>slotwise-cli</artifactId>
      <version>${project.version}</version>
      <type>test-jar</type>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.junit.jupiter</groupId>
      <artifactId>junit-jupiter</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>com.google.truth</groupId>
      <artifactId>truth</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>dev.slotwise</groupId>
      <artifactId>slotwise-cli</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>com.google.code.gson</groupId>
      <artifactId>gson</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>net.jqwik</groupId>
      <artifactId>jqwik</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <configuration>
          <annotationProcessorPaths combine.children="append">
            <path>
              <groupId>dev.slotwise</groupId>
              <artifactId>slotwise-processor</artifactId>
              <version>${project.version}</version>
            </path>
          </annotationProcessorPaths>
        </configuration>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <!--
      Builds each project in src/it as a user would, unless -Dquick or -DskipTests is given.
      To add one, add a folder with a pom.xml; -Dinvoker.test=FOLDER runs it alone.
    -->
    <profile>
      <id>downstream</id>
      <activation>
        <property>
          <name>!quick</name>
        </property>
      </activation>
      <properties>
        <skipTests>false</skipTests>
        <invoker.skip>${skipTests}</invoker.skip>
        <newer-maven.version>3.9.11</newer-maven.version>
      </properties>
      <build>
        <plugins>
          <!-- For maven-ecj: Maven 3.8 cannot load the adapter for the Eclipse compiler. -->
          <plugin>
            <artifactId>maven-dependency-plugin</artifactId>
            <version>3.9.0</version>
            <executions>
              <execution>
                <phase>pre-integration-test</phase>
                <goals>
                  <goal>unpack</goal>
                </goals>
                <configuration>
                  <skip>${invoker.skip}</skip>
                  <artifactItems>
                    <artifactItem>
                      <groupId>org.apache.maven</groupId>
                      <artifactId>apache-maven</artifactId>
                      <version>${newer-maven.version}</version>
                      <type>tar.gz</type>
                      <classifier>bin</classifier>
                    </artifactItem>
                  </artifactItems>
                  <outputDirectory>${project.build.directory}</outputDirectory>
                </configuration>
              </execution>
            </executions>
          </plugin>
          <plugin>
            <artifactId>maven-invoker-plugin</artifactId>
            <configuration>
              <!-- Slotwise is installed here, and never into the user's own repository. -->
              <localRepositoryPath>${project.build.directory}/it-repository</localRepositoryPath>
            </configuration>
            <executions>
              <execution>
                <id>install-slotwise</id>
                <goals>
                  <goal>install</goal>
                </goals>
                <configuration>
                  <!-- The default scope would leave out the processor, which is provided. -->
                  <scope>compile</scope>
                </configuration>
              </execution>
              <execution>
                <id>build-downstream</id>
                <goals>
                  <goal>run</goal>
                </goals>
                <configuration>
                  <cloneProjectsTo>${project.build.directory}/it</cloneProjectsTo>
                  <settingsFile>src/it/settings.xml</settingsFile>
                  <!-- Keeps the user's mirrors and proxies. -->
                  <mergeUserSettings>true</mergeUserSettings>
                  <goals>
                    <goal>test</goal>
                  </goals>
                  <!-- The builds are short: the optimising compiler costs more than it saves. -->
                  <mavenOpts>-XX:TieredStopAtLevel=1 -XX:+UseSerialGC</mavenOpts>
                  <scriptVariables>
                    <slotwiseVersion>${project.version}</slotwiseVersion>
                    <gsonVersion>${gson.version}</gsonVersion>
                    <checkout>${project.basedir}/..</checkout>
                  </scriptVariables>
                  <streamLogsOnFailures>true</streamLogsOnFailures>
                </configuration>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
