package org.lexitally.cli;

import java.util.Locale;
import org.lexitally.engine.api.Setting;
import org.lexitally.engine.api.Settings;
import org.lexitally.engine.ops.text.segment.Segmenter;
import picocli.CommandLine.Command;

@Command(
        name = "segment",
        description = "Splits each text into sentences, paragraphs, runs of words or equal parts.",
        footer = "lexitally segment --into parts --parts 5 stories.csv")
final class SegmentCommand extends OperationCommand {
    SegmentCommand() {
        super(Segmenter.OPERATION);
    }

    @Override
    Settings complete(Settings flags) {
        requireKind(flags, Segmenter.WORDS, Segmenter.Kind.WORDS);
        requireKind(flags, Segmenter.PARTS, Segmenter.Kind.PARTS);
        requireKind(flags, Segmenter.DELIMITER, Segmenter.Kind.PIECES);
        return flags;
    }

    /** With any other kind of segment, the flag would have no effect. */
    private static void requireKind(Settings flags, Setting<?> flag, Segmenter.Kind kind) {
        refuseIf(
                flags.has(flag) && flags.get(Segmenter.KIND) != kind,
                SettingFlag.name(flag) + " needs --into " + kind.name().toLowerCase(Locale.ROOT) + ".");
    }
}
