package org.lexitally.spark;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** A process that has ended, with all that it printed. */
record Command(int status, String printed) {
    static final Path ROOT = Path.of(System.getProperty("lexitally.root"));
    static final Path JAR = ROOT.resolve("spark/target/lexitally-spark.jar");
    static final Path TEST_CLASSES = ROOT.resolve("spark/target/test-classes");

    static ProcessBuilder of(Object... words) {
        return new ProcessBuilder(Stream.of(words)
                .flatMap(word -> word instanceof Object[] more ? Stream.of(more) : Stream.of(word))
                .map(Object::toString)
                .toList());
    }

    static Command run(ProcessBuilder builder) throws IOException, InterruptedException {
        Process process = builder.redirectErrorStream(true).start();
        String printed = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        return new Command(process.waitFor(), printed);
    }

    /** The command line, which must succeed. It is the reference of these tests. */
    static Command lexitally(Path folder, String arguments) throws IOException, InterruptedException {
        Path jar = ROOT.resolve("cli/target/lexitally.jar");
        return run(of(LoopbackCluster.JAVA, "-XX:TieredStopAtLevel=1", "-jar", jar, arguments.split(" "))
                        .directory(folder.toFile()))
                .succeeded();
    }

    /** Spark's own entry to spark-submit, from the jars that this test runs on. */
    static Command submit(Path folder, String arguments) throws IOException, InterruptedException {
        ProcessBuilder builder = of(
                LoopbackCluster.JAVA,
                "@" + ROOT.resolve("spark/src/test/java.options"),
                "org.apache.spark.deploy.SparkSubmit",
                "--master",
                LoopbackCluster.MASTER,
                JAR,
                arguments.split(" "));
        String spark = Files.readString(Path.of("target/spark.classpath"));
        builder.environment().put("CLASSPATH", TEST_CLASSES + File.pathSeparator + spark);
        return run(builder.directory(folder.toFile()));
    }

    Command succeeded() {
        assertThat(status).as(printed).isZero();
        return this;
    }

    /** The command line's, or those in the log of Spark's driver. */
    List<String> warnings() {
        String start = "(Warning|WARN org.lexitally.spark: \\w+): ";
        return printed.lines()
                .filter(line -> line.matches(start + ".*"))
                .map(line -> line.replaceFirst(start, ""))
                .toList();
    }
}
