package org.lexitally.probe;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.eclipse.core.runtime.Platform;
import org.eclipse.equinox.app.IApplication;
import org.eclipse.equinox.app.IApplicationContext;
import org.osgi.framework.Bundle;

/** Takes a job's name, a file with its orders, one on each line, and the file for its report. */
public final class Probe implements IApplication {
    @Override
    public Object start(IApplicationContext context) throws Exception {

        // It applies the workspace's preferences, and with them the one that turns usage statistics off.
        Platform.getBundle("org.knime.workbench.core").start(Bundle.START_TRANSIENT);
        String[] arguments = (String[]) context.getArguments().get(IApplicationContext.APPLICATION_ARGS);
        List<String> orders = Files.readAllLines(Path.of(arguments[1]));
        List<String> report =
                switch (arguments[0]) {
                    case "descriptions" -> Descriptions.of(orders);
                    case "odd-inputs" -> OddInputs.of(orders);
                    case "new-nodes" -> NewNodes.of(orders);
                    case "times" -> Stopwatch.of(orders);
                    case "situations" -> Situations.of(orders);
                    case "examples" -> ExampleUses.of(orders);
                    case "streamed" -> Streams.compare(orders);
                    case "leads" -> Streams.leads(orders);
                    case "save" -> SavedWorkflows.save(orders);
                    case "reopen" -> SavedWorkflows.reopen(orders);
                    default -> throw new IllegalArgumentException("There is no job " + arguments[0]);
                };
        Files.write(Path.of(arguments[2]), report);
        return EXIT_OK;
    }

    @Override
    public void stop() {
        // A job runs to its end.
    }
}
