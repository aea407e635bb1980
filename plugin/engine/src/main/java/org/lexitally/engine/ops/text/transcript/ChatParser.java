package org.lexitally.engine.ops.text.transcript;

import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.lexitally.engine.api.Cancel;
import org.lexitally.engine.api.InputException;

/**
 * Reads TalkBank's CHAT. A tier opens with * for speech, % for what is said about that speech, or @ for a header, and
 * goes on over the indented lines below it.
 */
final class ChatParser {
    private static final Pattern SIGNATURE = Pattern.compile("@(UTF8|Begin)|@Participants:.*|\\*[A-Z0-9]{2,7}:\\t.*");
    private static final Pattern TIER = Pattern.compile("[*%@]\\w+(:\\s|$)");
    private static final Pattern MAIN_TIER = Pattern.compile("(?s)\\*([^\\s:]+):\\s*(.*)");

    /** Milliseconds between two control characters, which editors show as bullets. Old files name the sound file. */
    private static final Pattern BULLET =
            Pattern.compile("[\\x15•·](?:%\\w+:\"[^\"]*\"_)?(\\d{1,12})_(\\d{1,12})-?[\\x15•·]");

    private ChatParser() {}

    static boolean recognizes(Transcript file) {
        return file.lines().stream()
                .anyMatch(line -> SIGNATURE.matcher(line.text()).matches());
    }

    static List<Utterance> parse(Transcript file, ChatCodes codes, Report report) {
        List<Utterance> utterances = new ArrayList<>();
        for (TranscriptLine tier : tiers(file)) {
            Cancel.check();
            Matcher main = MAIN_TIER.matcher(tier.text());
            if (main.matches()) {
                Matcher bullets = BULLET.matcher(main.group(2));
                List<TimeSpan> times = bullets.results().map(ChatParser::span).toList();
                TimeSpan time = times.stream().reduce(TimeSpan::through).orElse(TimeSpan.UNKNOWN);
                utterances.add(new Utterance(main.group(1), time, true).append(codes.speech(bullets.replaceAll(" "))));
                report.add(Report.Kind.LABEL);
                report.add(Report.Kind.TIME_STAMP, "", times.size());
            } else if (tier.text().startsWith("@") || tier.text().startsWith("%")) {
                report.add(Report.Kind.TIER, tier.text().split("[:\\s]", 2)[0]);
            } else {
                throw new InputException(
                        file.place(tier) + ": a line of CHAT opens with a speaker as in *CHI:, with % or @,"
                                + " or with a tab if it continues the line above. Correct it.");
            }
        }
        return utterances;
    }

    private static List<TranscriptLine> tiers(Transcript file) {
        List<TranscriptLine> tiers = new ArrayList<>();
        List<TranscriptLine> lines = file.lines();
        for (int i = 0; i < lines.size(); ) {
            TranscriptLine first = lines.get(i++);
            var text = new StringJoiner(" ").add(first.text());
            while (i < lines.size()
                    && lines.get(i).indented()
                    && !TIER.matcher(lines.get(i).text()).lookingAt()) {
                text.add(lines.get(i++).text());
            }
            tiers.add(first.withText(text.toString()));
        }
        return tiers;
    }

    private static TimeSpan span(MatchResult bullet) {
        return new TimeSpan(Long.parseLong(bullet.group(1)) / 1000.0, Long.parseLong(bullet.group(2)) / 1000.0);
    }
}
