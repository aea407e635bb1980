package org.lexitally.spark;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.spark.SparkContext;
import org.apache.spark.scheduler.ExternalClusterManager;
import org.apache.spark.scheduler.SchedulerBackend;
import org.apache.spark.scheduler.TaskScheduler;
import org.apache.spark.scheduler.TaskSchedulerImpl;
import org.apache.spark.scheduler.cluster.CoarseGrainedSchedulerBackend;

/**
 * Starts Spark's executors as child processes on loopback. Spark's own local-cluster also starts a master and workers,
 * whose web pages cannot be switched off. The executors get Lexitally's jar from the driver, as on a real cluster.
 */
public final class LoopbackCluster implements ExternalClusterManager {
    /** spark-submit lets a master pass whose name starts with "local". */
    static final String MASTER = "local-processes";

    static final String JAVA =
            Path.of(System.getProperty("java.home"), "bin", "java").toString();

    /** They end when their driver does. */
    static final List<Process> EXECUTORS = new CopyOnWriteArrayList<>();

    @Override
    public boolean canCreate(String master) {
        return master.equals(MASTER);
    }

    @Override
    public TaskScheduler createTaskScheduler(SparkContext spark, String master) {
        return new TaskSchedulerImpl(spark);
    }

    @Override
    public SchedulerBackend createSchedulerBackend(SparkContext spark, String master, TaskScheduler scheduler) {
        return new CoarseGrainedSchedulerBackend(
                (TaskSchedulerImpl) scheduler, spark.env().rpcEnv());
    }

    @Override
    public void initialize(TaskScheduler scheduler, SchedulerBackend backend) {
        var tasks = (TaskSchedulerImpl) scheduler;
        tasks.initialize(backend);
        for (int i = 0; i < tasks.conf().getInt("spark.executor.instances", 1); i++) {
            start(tasks.sc());
        }
    }

    /** It has the driver's options for Java. */
    private static void start(SparkContext spark) {
        String withoutLexitally = Stream.of(
                        System.getProperty("java.class.path").split(File.pathSeparator))
                .filter(entry -> !new File(entry).getName().contains("lexitally"))
                .collect(Collectors.joining(File.pathSeparator));
        List<String> command = new ArrayList<>(List.of(JAVA));
        command.addAll(ManagementFactory.getRuntimeMXBean().getInputArguments());
        command.add("org.apache.spark.executor.CoarseGrainedExecutorBackend");
        command.addAll(List.of(
                "--driver-url",
                "spark://CoarseGrainedScheduler@" + spark.env().rpcEnv().address()));
        command.addAll(List.of("--executor-id", String.valueOf(EXECUTORS.size()), "--app-id", "test"));
        command.addAll(List.of("--hostname", "127.0.0.1", "--bind-address", "127.0.0.1"));
        command.addAll(List.of("--cores", spark.conf().get("spark.executor.cores", "1")));
        // An executor copies the jar into its working folder, which Spark removes with its own.
        File folder = new File(spark.env().driverTmpDir().get(), "executor" + EXECUTORS.size());
        folder.mkdirs();
        var builder = new ProcessBuilder(command).directory(folder);
        builder.environment().put("CLASSPATH", withoutLexitally);
        builder.environment().put("SPARK_LOCAL_DIRS", folder.toString());
        try {
            EXECUTORS.add(builder.redirectOutput(ProcessBuilder.Redirect.DISCARD)
                    .redirectError(ProcessBuilder.Redirect.INHERIT)
                    .start());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
