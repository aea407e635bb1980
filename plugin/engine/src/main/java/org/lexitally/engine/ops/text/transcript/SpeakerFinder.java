package org.lexitally.engine.ops.text.transcript;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.lexitally.engine.api.Cancel;
import org.lexitally.engine.ops.text.transcript.LabelHabits.Use;
import org.lexitally.engine.ops.text.transcript.SpeakerLabel.Form;

/**
 * Tells which of a file's labels are speakers. A speaker's label recurs or is set apart, and stands where the others do.
 * A label that may be either a speaker or speech is left to {@link SpeakerList}, which asks.
 */
final class SpeakerFinder {
    /** English that is part of a sentence, as "The thing is" is, and describes no person, as "Second nurse" does. */
    private static final Pattern CLAUSE = Pattern.compile(
            "(?i)(i|you|he|she|it|we|they|the|this|that|there|here|my"
                    + "|our|and|but|so|then|what|for|in|as|like|to|if|one)\\b.* .*|(i|it|that|here)['’].*|.* (said|says|is|was)");

    private static final int MOST_WORDS_OF_DESCRIPTION = 3;

    /** In a chat log with more speakers than this, names are alike by chance. */
    private static final int MOST_COMPARED = 100;

    private enum Verdict {
        SPEAKER,
        SPEECH,
        DOUBTFUL
    }

    private final Transcript file;
    private final boolean subtitles;
    private final Map<String, List<Use>> byName = new LinkedHashMap<>();
    private final LabelHabits habits;

    /** The uses of each name that opens turns more than once. */
    private final List<List<Use>> recurring;

    /**
     * Takes in the labels of a file.
     *
     * @param labels for each line its label, or null
     * @param header how many lines at the start to pass over
     */
    SpeakerFinder(Transcript file, List<@Nullable SpeakerLabel> labels, int header, boolean subtitles) {
        this.file = file;
        this.subtitles = subtitles;
        List<TranscriptLine> lines = file.lines();
        List<Use> all = new ArrayList<>();
        for (int i = header; i < lines.size(); i++) {
            SpeakerLabel label = labels.get(i);
            if (label != null) {
                var use = new Use(
                        i,
                        lines.get(i),
                        label,
                        i == header ? "" : lines.get(i - 1).text());
                all.add(use);
                byName.computeIfAbsent(SpeakerNames.key(label.name()), key -> new ArrayList<>())
                        .add(use);
            }
        }
        habits = new LabelHabits(lines, all, subtitles);
        recurring = byName.values().stream().filter(this::recurs).toList();
    }

    /** For each line the label of the speaker who starts there, or null. A speaker has one spelling in a file. */
    List<@Nullable SpeakerLabel> find(SpeakerList list, Report report) {
        List<@Nullable SpeakerLabel> labels =
                new ArrayList<>(Collections.nCopies(file.lines().size(), null));
        for (List<Use> uses : byName.values()) {
            Cancel.check();
            String name = name(uses);
            String place = file.place(uses.get(0).line());
            Optional<String> speaker =
                    switch (judge(uses)) {
                        case SPEAKER -> list.certain(name, place);
                        case DOUBTFUL -> list.doubtful(name, place, isLikelySpeaker(uses));
                        case SPEECH -> list.listed(name);
                    };
            for (Use use : uses) {
                if (speaker.isPresent()) {
                    labels.set(use.index(), use.label().named(speaker.get()));
                } else if (use.label().form() == Form.COLON) {
                    report.add(Report.Kind.LABEL_KEPT, name + ":");
                }
            }
        }
        return labels;
    }

    private Verdict judge(List<Use> uses) {
        String name = name(uses);
        boolean named = SpeakerNames.looksLikeName(name);
        boolean opens = uses.stream().anyMatch(habits.opensTurn);
        if (recurs(uses) || (SpeakerNames.isRole(name) && (named || opens))) {
            return Verdict.SPEAKER;
        }
        if (uses.stream().noneMatch(habits.fitsLayout.or(habits::isBetweenSentences))) {
            return Verdict.SPEECH;
        }
        boolean heading = TranscriptHeader.isField(name) || mayBeInHeader(uses.get(0));
        if (!heading && (uses.stream().anyMatch(use -> standsOut(use, named)) || isMisspelt(name))) {
            return Verdict.SPEAKER;
        }
        SpeakerLabel first = uses.get(0).label();
        boolean describes = first.form() != Form.ALONE
                && name.split(" ", -1).length <= MOST_WORDS_OF_DESCRIPTION
                && !CLAUSE.matcher(name).matches();
        return named || (opens && (describes || first.marked())) ? Verdict.DOUBTFUL : Verdict.SPEECH;
    }

    /** Whether it opens turns often enough to be a speaker. A display name can be anything, such as "anna's phone". */
    private boolean recurs(List<Use> uses) {
        String name = name(uses);
        if (uses.size() < 2 || (TranscriptHeader.isField(name) && !SpeakerNames.isRole(name))) {
            return false;
        }
        if (SpeakerNames.mayBeName(name)) {
            return uses.stream()
                                    .filter(habits.opensTurn
                                            .or(use -> use.label().marked())
                                            .or(habits::opensSubtitle))
                                    .count()
                            >= 2
                    || (habits.labelOnEachLine
                            && uses.stream().allMatch(habits.fitsLayout)
                            && !habits.isOrdinaryWord(name));
        }
        return !CLAUSE.matcher(name).matches()
                && (uses.stream().filter(use -> use.label().marked()).count() >= 2
                        || (uses.size() >= 3 && habits.labelOnEachLine));
    }

    /** Whether this one use shows the label to be a speaker's. */
    private boolean standsOut(Use use, boolean named) {
        SpeakerLabel label = use.label();
        if (label.time().isKnown()
                && (label.marked() ? named || label.form() == Form.TIMED : named && habits.stampsOnlyLabels)) {
            return true;
        }
        if (!named || !habits.fitsLayout.test(use) || (subtitles && !use.line().opensBlock())) {
            return false;
        }
        if (label.marked()) {
            return habits.opensTurn.test(use) && (label.form() == Form.COLON || label.form() == Form.TAB);
        }
        // Zoom puts the full name on each cue, wherever in a sentence that starts.
        boolean fullName = subtitles
                && label.name().contains(" ")
                && !CLAUSE.matcher(label.name()).matches();
        return habits.labelOnEachLine
                && (fullName || (habits.opensTurn.test(use) && !habits.isOrdinaryWord(label.name())));
    }

    private boolean isMisspelt(String name) {
        return recurring.size() <= MOST_COMPARED
                && recurring.stream().anyMatch(other -> SpeakerNames.isMisspelling(name, name(other)));
    }

    private boolean mayBeInHeader(Use use) {
        return !subtitles
                && !recurring.isEmpty()
                && use.index() < recurring.get(0).get(0).index()
                && TranscriptHeader.mayBeField(use.label());
    }

    /** It leans towards a speaker, since a false one shows in the table of speakers and a missed one does not. */
    private boolean isLikelySpeaker(List<Use> uses) {
        String name = name(uses);
        return uses.stream()
                        .anyMatch(habits.opensTurn
                                .or(use -> !LabelHabits.goesOnInLowerCase(use))
                                .and(use -> !mayBeInHeader(use)))
                && !TranscriptHeader.isField(name)
                && !habits.isOrdinaryWord(name);
    }

    private static String name(List<Use> uses) {
        return uses.get(0).label().name();
    }
}
