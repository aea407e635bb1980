package org.lexitally.cli;

import org.lexitally.engine.api.Settings;
import org.lexitally.engine.ops.study.matchinglaw.MatchingLaw;
import org.lexitally.engine.ops.study.matchinglaw.MatchingLaw.Subjects;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
        name = "matching-law",
        description = "Fits the generalized matching law to each subject's blocks of rows.",
        footer = "lexitally matching-law --subject user --order id --behavior trust --reinforcer likes posts.csv")
final class MatchingLawCommand extends OperationCommand {
    @Option(names = "--one-subject", description = "All rows are one subject's.")
    boolean oneSubject;

    @Option(names = "--drop-last-block", description = "Leave out a subject's last block where it is shorter.")
    boolean dropsLastBlock;

    MatchingLawCommand() {
        super(MatchingLaw.OPERATION);
    }

    @Override
    Settings complete(Settings flags) {
        refuseIf(oneSubject && flags.has(MatchingLaw.SUBJECT), "Give either --subject or --one-subject.");
        return flags.with(MatchingLaw.SUBJECTS, oneSubject ? Subjects.ALL_ROWS : Subjects.COLUMN)
                .with(MatchingLaw.KEEP_LAST_BLOCK, !dropsLastBlock);
    }
}
