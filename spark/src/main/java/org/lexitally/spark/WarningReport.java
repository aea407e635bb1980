package org.lexitally.spark;

import java.util.ArrayList;
import java.util.List;
import org.apache.spark.ml.PipelineStage;
import org.lexitally.engine.api.InputException;
import org.lexitally.engine.api.Tally;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The warnings of one transformed DataFrame. It logs them when the last partition is done, before that action returns. */
final class WarningReport {
    private static final Logger LOG = LoggerFactory.getLogger(WarningReport.class.getPackageName());

    final TallySum sum;

    private final List<String> warnings;

    /** @param earlier those from reading the stage's files */
    WarningReport(PipelineStage stage, List<String> earlier, StageContext context, int partitions) {
        warnings = new ArrayList<>(earlier);
        sum = new TallySum(partitions, false, all -> finish(stage, context, all));
    }

    private void finish(PipelineStage stage, StageContext context, Tally all) {
        try {
            context.parts.finish(all);
        } catch (InputException mistake) {
            // A limit that only the partitions together exceed. Their rows are written, so nothing can be refused.
            context.warn(new StageException(mistake).problem);
        }
        warnings.addAll(context.warnings);
        log(stage, warnings);
    }

    static void log(PipelineStage stage, List<String> warnings) {
        warnings.forEach(warning -> LOG.warn("{}: {}", stage.uid(), warning));
    }

    List<String> warnings() {
        sum.requireComplete();
        return List.copyOf(warnings);
    }
}
