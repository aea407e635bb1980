package org.lexitally.cli;

import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.lexitally.engine.api.Operation;
import org.lexitally.engine.ops.compare.differences.Differences;
import org.lexitally.engine.ops.compare.equivalence.Equivalence;
import org.lexitally.engine.ops.compare.groups.GroupComparison;
import org.lexitally.engine.ops.dictionary.explain.Explainer;
import org.lexitally.engine.ops.dictionary.names.CategoryMatcher;
import org.lexitally.engine.ops.score.arc.NarrativeArc;
import org.lexitally.engine.ops.score.matches.MatchFinder;
import org.lexitally.engine.ops.score.reliability.Reliability;
import org.lexitally.engine.ops.score.style.StyleMatching;
import org.lexitally.engine.ops.score.themes.MeaningExtractor;
import org.lexitally.engine.ops.score.words.WordStatistics;
import org.lexitally.engine.ops.text.detect.LanguageDetection;
import org.lexitally.engine.ops.text.tokenize.WordLister;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Help;
import picocli.CommandLine.Model.UsageMessageSpec;

/** All commands, in the groups that {@code --help} shows. */
final class Commands {
    @SuppressWarnings("ArrayRecordComponent")
    private record Group(String heading, Entry... commands) {}

    private record Entry(String name, String description, String example, Supplier<CommandLine> create) {}

    private static final List<Group> GROUPS = List.of(
            new Group("Start", of(DemoCommand.class)),
            new Group(
                    "Score texts",
                    of(ScoreCommand.class),
                    of(SentimentCommand.class),
                    plain(
                            "matches",
                            () -> MatchFinder.OPERATION,
                            "Shows which words made each score, in their context.",
                            "lexitally matches --dictionary builtin:lexitally --language en --page-out matches.html texts.csv"),
                    plain(
                            "style",
                            () -> StyleMatching.OPERATION,
                            "Measures how alike speakers are in their use of function words (LSM).",
                            "lexitally style --dictionary builtin:lexitally --language en --speaker who --group chat turns.csv"),
                    plain(
                            "arc",
                            () -> NarrativeArc.OPERATION,
                            "Follows staging, plot progression and cognitive tension through each text. The norms are English.",
                            "lexitally arc --dictionary builtin:lexitally --language en --group genre --plot arcs.png stories.csv"),
                    plain(
                            "words",
                            () -> WordStatistics.OPERATION,
                            "Counts words and collocations, and finds those that mark each group (keyness).",
                            "lexitally words --language en --group condition --plot keywords.png posts.csv"),
                    plain(
                            "themes",
                            () -> MeaningExtractor.OPERATION,
                            "Finds themes: words that tend to occur in the same texts (the meaning extraction method).",
                            "lexitally themes --language en --scores-out scores.csv --plot scree.png essays.csv")),
            new Group(
                    "Prepare texts",
                    of(TranscriptCommand.class),
                    plain(
                            "detect",
                            () -> LanguageDetection.OPERATION,
                            "Adds each text's language, or leaves it missing where that is unclear.",
                            "lexitally detect --candidates en,nl posts.csv"),
                    of(SegmentCommand.class),
                    plain(
                            "tokenize",
                            () -> WordLister.OPERATION,
                            "Lists the words or n-grams of each text, as the score command counts them.",
                            "lexitally tokenize --language en --stop-words builtin --add-stems texts.csv"),
                    of(TranslateCommand.class),
                    of(AlignCommand.class)),
            new Group(
                    "Work on a dictionary",
                    of(DictionaryCommand.class),
                    of(CheckCommand.class),
                    plain(
                            "match-categories",
                            () -> CategoryMatcher.OPERATION,
                            "Renames categories by a table of names, so that dictionaries share their columns, and suggests that table.",
                            "lexitally match-categories --dictionary en=moral.dic --dictionary ja=j-mfd.dic --table names --out names.csv"),
                    plain(
                            "reliability",
                            () -> Reliability.OPERATION,
                            "Tells whether the entries of each category go together in your texts.",
                            "lexitally reliability --dictionary moral.dic --entries-out entries.csv texts.csv"),
                    plain(
                            "explain",
                            () -> Explainer.OPERATION,
                            "Finds the entries that make a category disagree across languages, and the words that it lacks.",
                            "lexitally explain --dictionary words.csv --target talk --additions-out additions.csv talks.csv")),
            new Group(
                    "Compare languages and raters",
                    of(AgreementCommand.class),
                    plain(
                            "differences",
                            () -> Differences.OPERATION,
                            "Measures how far each rater moves each variable from a reference rater.",
                            "lexitally differences --target talk --rater language --reference en scores.csv"),
                    of(StandardizeCommand.class),
                    plain(
                            "equivalence",
                            () -> Equivalence.OPERATION,
                            "Tests which categories can be pooled across languages, from translations of the same texts.",
                            "lexitally equivalence --target talk --rater language --page-out answer.html scores.csv"),
                    of(SeparabilityCommand.class)),
            new Group(
                    "Run a study",
                    plain(
                            "compare",
                            () -> GroupComparison.OPERATION,
                            "Tests which scores differ between groups, or go with a numeric outcome.",
                            "lexitally compare --group condition --within language --plot effects.png scores.csv"),
                    of(SampleCommand.class),
                    of(CalibrateCommand.class),
                    of(MatchingLawCommand.class)));

    private Commands() {}

    /** A command that needs nothing but its operation. */
    private static Entry plain(String name, Supplier<Operation> operation, String description, String example) {
        return new Entry(name, description, example, () -> {
            var command = new CommandLine(new OperationCommand(operation.get())).setCommandName(name);
            command.getCommandSpec().usageMessage().description(description).footer(example);
            return command;
        });
    }

    /** A command with flags or refusals of its own. Its footer is its example. */
    private static Entry of(Class<?> type) {
        Command command = type.getAnnotation(Command.class);
        return new Entry(command.name(), command.description()[0], command.footer()[0], () -> new CommandLine(type));
    }

    /** Declaring every command's flags takes a tenth of a second, so a run declares those of its own alone. */
    static CommandLine of(Main main, String... args) {
        List<Entry> all =
                GROUPS.stream().flatMap(group -> Stream.of(group.commands)).toList();
        List<Entry> named = all.stream()
                .filter(entry -> args.length > 0 && entry.name.equals(args[0]))
                .toList();
        var commands = new CommandLine(main);
        for (Entry entry : named.isEmpty() ? all : named) {
            CommandLine command = entry.create.get();
            if (command.getCommand() instanceof CsvCommand own) {
                own.declare(command.getCommandSpec());
            }
            command.getCommandSpec().usageMessage().abbreviateSynopsis(true).sortOptions(false);
            // An example stays on one line, however long it is, so that it can be copied.
            command.getHelpSectionMap()
                    .put(
                            UsageMessageSpec.SECTION_KEY_FOOTER,
                            help -> String.format("%nExample:%n  %s%n", entry.example));
            commands.addSubcommand(command);
        }
        commands.getHelpSectionMap().remove(UsageMessageSpec.SECTION_KEY_COMMAND_LIST_HEADING);
        commands.getHelpSectionMap().put(UsageMessageSpec.SECTION_KEY_COMMAND_LIST, Commands::overview);
        return commands;
    }

    private static String overview(Help help) {
        var text = new StringBuilder();
        for (Group group : GROUPS) {
            text.append(String.format("%n%s:%n", group.heading));
            for (Entry entry : group.commands) {
                text.append(help.createTextTable(Map.of(String.format("%-12s", entry.name), entry.description)))
                        .append(String.format("%17s$ %s%n", "", entry.example));
            }
        }
        return text + String.format("%nlexitally COMMAND --help lists a command's options.%n");
    }
}
