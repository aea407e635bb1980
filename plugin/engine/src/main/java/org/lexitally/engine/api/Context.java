package org.lexitally.engine.api;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * All that an operation needs while it plans and runs: its settings and inputs, a place for its outputs, and warnings,
 * progress, threads and cancelling. A node, a command and {@link Run} each have their own kind.
 *
 * <p>KNIME also plans without running, often before the inputs have rows. So a planner reads rows only from a {@link
 * #preview}. A run is cancelled by interrupting its thread: reporting progress notices that, as does {@link Cancel}.
 */
public abstract class Context {
    private final Settings settings;
    private final Map<String, Schema> planned = new HashMap<>();
    private final List<TableWriter> open = new ArrayList<>();

    /** By the keys of tables that share an output: that output for the chosen one, and none for the others. */
    private final Map<String, Optional<Output>> shared = new HashMap<>();

    private double done;

    protected Context(Settings settings) {
        this.settings = settings;
    }

    public final Settings settings() {
        return settings;
    }

    public final <T> T get(Setting<T> setting) {
        return settings.get(setting);
    }

    public final boolean has(Input input) {
        return find(input, Progress.NONE) != null;
    }

    public final Columns columns(Input input) {
        return table(input).columns();
    }

    /** An input whose reading takes next to no time. Where the node before has not run yet, it has no rows. */
    public final Table table(Input input) {
        return table(input, 0);
    }

    /** An input whose reading is this share of the run. */
    public final Table table(Input input, double share) {
        return Objects.requireNonNull(find(input, progress(share)), input.title());
    }

    /** An input whose rows decide the outputs' columns. A run has each input that is given, and mere planning may not. */
    public Optional<Table> preview(Input input) {
        return Optional.ofNullable(find(input, Progress.NONE));
    }

    /** Tells an output's columns. A planner leaves out those that it cannot know yet. */
    public final void plan(Output output, Schema schema) {
        planned.put(output.key(), schema);
    }

    public final void plan(Output output, Columns columns) {
        plan(output, Schema.of(columns));
    }

    public final Optional<Schema> planned(Output output) {
        return Optional.ofNullable(planned.get(output.key()));
    }

    /** See {@link Operation#withOneOf}. */
    final void share(Output port, Output chosen, Collection<Output> tables) {
        tables.forEach(table -> shared.put(table.key(), Optional.empty()));
        shared.put(chosen.key(), Optional.of(port));
        planned(chosen).ifPresent(schema -> plan(port, schema));
    }

    /** Starts an output that was planned, for rows that come one by one. Those of an output that nobody wants are dropped. */
    public final TableWriter open(Output output) {
        Schema schema = planned(output).orElseThrow();
        TableWriter writer = wants(output) ? create(output, schema) : new MemoryWriter(schema, false);
        open.add(writer);
        return writer;
    }

    /** Writes a whole output that was planned, if it is wanted. */
    public final void write(Output output, Supplier<? extends Table> content) {
        if (shared.containsKey(output.key())) {
            shared.get(output.key()).ifPresent(port -> write(port, content));
        } else if (wants(output)) {
            Table table = content.get();
            Columns columns = table.columns();
            Schema schema = planned(output).orElseThrow();
            if (!columns.names().equals(schema.columns().names())) {
                throw new IllegalStateException(output.key() + " was not planned with the columns " + columns.names());
            }
            create(output, schema).writeAll(table);
        }
    }

    /** Lets this run read the first input twice, where it is {@link Input.Trait#MOSTLY_ONE_PASS}. A node then stores its stream. */
    public void keep(Input first) {}

    /** Draws a plot, if it is wanted. */
    public final void draw(Output output, Supplier<Plot> plot) {
        if (wants(output)) {
            Plot drawn = plot.get();
            drawn.fault().ifPresent(this::warn);
            accept(output, drawn);
        }
    }

    /** Draws a plot and writes a page that shows it, as far as they are wanted. The plot is made once. */
    public final void drawAndShow(Output output, Supplier<Plot> plot, Output page, Function<Plot, String> body) {
        if (wants(output) || wants(page)) {
            Plot made = plot.get();
            draw(output, () -> made);
            print(page, () -> body.apply(made));
        }
    }

    /** The same, for an operation whose {@link Plot#PAGE} has this plot alone. */
    public final void drawAndShow(Output output, Supplier<Plot> plot) {
        drawAndShow(output, plot, Plot.PAGE, made -> {
            var page = new HtmlPage("Plot");
            page.plot(made);
            return page.body();
        });
    }

    /** Writes a page or the text of a file, if it is wanted. */
    public final void print(Output output, Supplier<String> text) {
        if (wants(output)) {
            accept(output, text.get());
        }
    }

    /** The progress of a step that is this share of the run. The shares of a run add up to at most 1. */
    public final Progress progress(double share) {
        double[] reached = {0};
        return ofStep -> {
            Cancel.check();
            if (share > 0 && ofStep > reached[0]) {
                synchronized (this) {
                    done += share * (ofStep - reached[0]);
                    reached[0] = ofStep;
                    show(Math.min(done, 1));
                }
            }
        };
    }

    /** Runs a job that was planned with this context, and ends its outputs. */
    protected final void run(Operation.Job job) {
        job.run(this);
        open.forEach(TableWriter::close);
    }

    /** Whether anybody takes this output, so that a run can spare the work. */
    public abstract boolean wants(Output output);

    public abstract Workers workers();

    /** Reports something that needs the user's attention. An ordinary run has no warning. */
    public abstract void warn(String warning);

    /** Says what a command's user cannot see elsewhere, such as the columns that were taken. */
    public void note(String note) {}

    /** Whether the outputs keep their columns' properties. Where they do not, a run can spare the costly ones. */
    public boolean keepsProperties() {
        return true;
    }

    /** Whether the run cannot add properties to the planned columns, as in a stream. Such a plan has all but the first input. */
    public boolean fixesColumnsBeforeRun() {
        return false;
    }

    /** Whether a page is served, so that it can ask for its {@linkplain #attach parts}. A file must hold all that it shows. */
    public boolean servesPages() {
        return false;
    }

    /** Keeps JSON that a served page finds at {@code parts/NAME}, so that not all of it has to be in memory. */
    public void attach(String name, String json) {
        throw new IllegalStateException("The page is not served.");
    }

    /** Gives a fact for a paper's methods section. A node makes it the flow variable {@code lexitally.NAME}. */
    public void publish(String name, Supplier<String> value) {}

    /** The input, whose reading reports to {@code progress}, or null where it is not given. */
    protected abstract @Nullable Table find(Input input, Progress progress);

    protected abstract TableWriter create(Output output, Schema schema);

    /** Takes a {@link Plot}, or the string of a page or a file. */
    protected abstract void accept(Output output, Object content);

    /** Shows the share of the run that is done. */
    protected void show(double share) {}
}
