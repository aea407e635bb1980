package org.lexitally.nodes.bridge;

import java.io.File;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntPredicate;
import org.knime.core.data.image.png.PNGImageContent;
import org.knime.core.node.BufferedDataTable;
import org.knime.core.node.ExecutionContext;
import org.knime.core.node.ExecutionMonitor;
import org.knime.core.node.InvalidSettingsException;
import org.knime.core.node.port.PortObject;
import org.knime.core.node.port.PortObjectSpec;
import org.knime.core.node.port.PortType;
import org.knime.core.node.port.image.ImagePortObject;
import org.knime.core.node.port.image.ImagePortObjectSpec;
import org.lexitally.engine.api.HtmlPage;
import org.lexitally.engine.api.Plot;

/**
 * A node that gives tables and then plots. Each plot is an image output and is in the view, which is saved with the
 * workflow's data. {@link #plan} gives the tables' columns only.
 */
public abstract class PlotModel<P extends Parameters> extends OldModel<P> {

    private final int tableCount;
    private final int plotCount;
    private List<Plot> drawn = List.of();
    private final SavedView view = new SavedView();

    /** What a run gives, each in the order of its ports. */
    public record Outputs(List<BufferedDataTable> tables, List<Plot> plots) {}

    /** Where an optional input is not connected, its spec and its table are null. Tables past the count are dropped. */
    protected PlotModel(Class<P> type, int inputs, IntPredicate isOptional, int tables, int plots) {
        super(type, ports(inputs, isOptional), outputs(tables, plots));
        tableCount = tables;
        plotCount = plots;
    }

    private static PortType[] outputs(int tables, int plots) {
        PortType[] types = ports(tables + plots, port -> false);
        Arrays.fill(types, tables, types.length, ImagePortObject.TYPE);
        return types;
    }

    protected abstract Outputs compute(BufferedDataTable[] inputs, Execution execution) throws Exception;

    protected final boolean hasPlots() {
        return plotCount > 0;
    }

    final String page() {
        return view.html();
    }

    @Override
    protected final BufferedDataTable[] run(BufferedDataTable[] inputs, Execution execution) throws Exception {
        Outputs outputs = compute(inputs, execution);
        drawn = outputs.plots();
        return outputs.tables().subList(0, tableCount).toArray(BufferedDataTable[]::new);
    }

    @Override
    protected final PortObjectSpec[] configure(PortObjectSpec[] inputs) throws InvalidSettingsException {
        PortObjectSpec[] tables = super.configure(inputs);
        PortObjectSpec[] specs = Arrays.copyOf(tables, tableCount + plotCount, PortObjectSpec[].class);
        Arrays.fill(specs, tableCount, specs.length, imageSpec());
        return specs;
    }

    @Override
    protected final PortObject[] execute(PortObject[] inputs, ExecutionContext context) throws Exception {
        List<PortObject> outputs = new ArrayList<>(List.of(super.execute(inputs, context)));
        var page = new HtmlPage("Plots");
        for (Plot plot : drawn) {
            outputs.add(new ImagePortObject(new PNGImageContent(plot.png()), imageSpec()));
            page.plot(plot);
        }
        drawn = List.of();
        view.show(page.html());
        return outputs.toArray(PortObject[]::new);
    }

    private static ImagePortObjectSpec imageSpec() {
        return new ImagePortObjectSpec(PNGImageContent.TYPE);
    }

    @Override
    protected final void loadInternals(File folder, ExecutionMonitor monitor) throws IOException {
        if (hasPlots()) {
            view.load(folder);
        }
    }

    @Override
    protected final void saveInternals(File folder, ExecutionMonitor monitor) throws IOException {
        view.save(folder);
    }

    @Override
    protected final void reset() {
        view.show("");
    }
}
