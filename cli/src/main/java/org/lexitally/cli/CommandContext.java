package org.lexitally.cli;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.lexitally.engine.api.Context;
import org.lexitally.engine.api.Input;
import org.lexitally.engine.api.Operation;
import org.lexitally.engine.api.Output;
import org.lexitally.engine.api.Plot;
import org.lexitally.engine.api.Progress;
import org.lexitally.engine.api.Schema;
import org.lexitally.engine.api.Table;
import org.lexitally.engine.api.TableWriter;
import org.lexitally.engine.api.Workers;
import org.lexitally.engine.file.WholeFile;

/** What an operation gets while its command runs. */
final class CommandContext extends Context {
    private final Main main;
    private final InputTables inputs;
    private final Workers workers;
    private final Map<String, Sink> sinks = new HashMap<>();
    private final Map<String, Supplier<String>> facts = new LinkedHashMap<>();

    private record Sink(@Nullable Path file, OutputStream bytes) {
        void write(WholeFile.Content content) {
            try {
                content.writeTo(bytes);
            } catch (IOException e) {
                throw new OutputFile.Failure(file, e);
            }
        }
    }

    CommandContext(Main main, InputTables inputs, Workers workers) {
        super(inputs.settings());
        this.main = main;
        this.inputs = inputs;
        this.workers = workers;
    }

    /** Returns the facts that the run published. */
    Map<String, Supplier<String>> run(Operation operation, List<Destination> destinations) {
        writeInto(destinations, operation.plan(this));
        return facts;
    }

    /** The first file is put in place last, so that a failure with any other leaves an earlier one as it was. */
    private void writeInto(List<Destination> closed, Operation.Job job) {
        if (closed.isEmpty()) {
            run(job);
            return;
        }
        Destination next = closed.get(0);
        OutputFile.writeBytes(next.file(), main.out, bytes -> {
            sinks.put(next.output().key(), new Sink(next.file(), bytes));
            writeInto(closed.subList(1, closed.size()), job);
        });
    }

    private Sink sink(Output output) {
        Sink sink = Objects.requireNonNull(sinks.get(output.key()));
        if (sink.file == null && Boolean.getBoolean("lexitally.terminal.out")) {
            main.progress.stop();
        }
        return sink;
    }

    @Override
    protected TableWriter create(Output output, Schema schema) {
        Sink sink = sink(output);
        return OutputFile.writer(sink.file, sink.bytes, inputs.shown(schema));
    }

    @Override
    protected void accept(Output output, Object content) {
        Sink sink = sink(output);
        byte[] file = content instanceof Plot plot
                ? image(plot, sink.file)
                : output.frame().apply(content.toString()).getBytes(StandardCharsets.UTF_8);
        sink.write(bytes -> bytes.write(file));
    }

    private static byte[] image(Plot plot, @Nullable Path file) {
        return file != null && OutputName.of(file).isSvg() ? plot.svg().getBytes(StandardCharsets.UTF_8) : plot.png();
    }

    @Override
    protected @Nullable Table find(Input input, Progress progress) {
        return inputs.find(input, progress);
    }

    @Override
    public boolean wants(Output output) {
        return sinks.containsKey(output.key());
    }

    @Override
    public boolean keepsProperties() {
        return false;
    }

    @Override
    public Workers workers() {
        return workers;
    }

    @Override
    public void warn(String warning) {
        main.warn(warning);
    }

    @Override
    public void note(String note) {
        main.note(note);
    }

    @Override
    public void publish(String name, Supplier<String> value) {
        facts.put(name, value);
    }

    @Override
    protected void show(double share) {
        main.progress.show(() -> (int) (100 * share) + "% done");
    }
}
