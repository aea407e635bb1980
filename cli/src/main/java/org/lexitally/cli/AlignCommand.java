package org.lexitally.cli;

import org.lexitally.engine.api.Settings;
import org.lexitally.engine.ops.text.align.AlignmentCheck;
import picocli.CommandLine.Command;

@Command(
        name = "align",
        description = "Finds translations that do not say what their reference text says.",
        footer = "lexitally align --target id --rater language --reference en --least-similarity 0.3 translated.csv")
final class AlignCommand extends OperationCommand {
    AlignCommand() {
        super(AlignmentCheck.OPERATION);
    }

    /** The dialog shows a filter's limit only while the filter is on, so giving a limit turns it on. */
    @Override
    Settings complete(Settings flags) {
        boolean byWords = flags.has(AlignmentCheck.FEWEST_WORDS) || flags.has(AlignmentCheck.MOST_WORDS);
        return flags.or(Settings.DEFAULTS
                .with(AlignmentCheck.BY_SIMILARITY, flags.has(AlignmentCheck.LEAST_SIMILARITY))
                .with(AlignmentCheck.BY_CHARACTERS, flags.has(AlignmentCheck.FEWEST_CHARACTERS))
                .with(AlignmentCheck.BY_WORDS, byWords));
    }
}
