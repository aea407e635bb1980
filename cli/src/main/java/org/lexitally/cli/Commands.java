package org.lexitally.cli;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Help;
import picocli.CommandLine.Model.UsageMessageSpec;

/** All commands, in the groups that {@code --help} shows. Each has its example as its footer. */
final class Commands {
    @SuppressWarnings("ArrayRecordComponent")
    private record Group(String heading, Class<?>... commands) {}

    private static final List<Group> GROUPS = List.of(
            new Group("Start", DemoCommand.class),
            new Group(
                    "Score texts",
                    ScoreCommand.class,
                    SentimentCommand.class,
                    MatchesCommand.class,
                    StyleCommand.class),
            new Group(
                    "Prepare texts",
                    TranscriptCommand.class,
                    DetectCommand.class,
                    SegmentCommand.class,
                    TokenizeCommand.class,
                    TranslateCommand.class,
                    AlignCommand.class),
            new Group(
                    "Work on a dictionary",
                    DictionaryCommand.class,
                    CheckCommand.class,
                    ReliabilityCommand.class,
                    ExplainCommand.class),
            new Group(
                    "Compare languages and raters",
                    AgreementCommand.class,
                    DifferencesCommand.class,
                    StandardizeCommand.class,
                    SeparabilityCommand.class),
            new Group("Run a study", SampleCommand.class, MatchingLawCommand.class));

    private Commands() {}

    /** Declaring every command's flags takes a tenth of a second, so a run declares those of its own alone. */
    static CommandLine of(Main main, String... args) {
        List<Class<?>> all =
                GROUPS.stream().flatMap(group -> Stream.of(group.commands)).toList();
        List<Class<?>> named = all.stream()
                .filter(type -> args.length > 0
                        && type.getAnnotation(Command.class).name().equals(args[0]))
                .toList();
        var commands = new CommandLine(main);
        for (Class<?> type : named.isEmpty() ? all : named) {
            var command = new CommandLine(type);
            if (command.getCommand() instanceof CsvCommand own) {
                own.declare(command.getCommandSpec());
            }
            command.getCommandSpec()
                    .usageMessage()
                    .abbreviateSynopsis(true)
                    .sortOptions(false)
                    .footerHeading("%nExample:%n");
            command.getHelpSectionMap().put(UsageMessageSpec.SECTION_KEY_FOOTER, help -> example(type, "  "));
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
            for (Class<?> type : group.commands) {
                Command command = type.getAnnotation(Command.class);
                text.append(help.createTextTable(
                                Map.of(String.format("%-12s", command.name()), command.description()[0])))
                        .append(example(type, " ".repeat(17) + "$ "));
            }
        }
        return text + String.format("%nlexitally COMMAND --help lists a command's options.%n");
    }

    /** On one line, however long it is, so that it can be copied. */
    private static String example(Class<?> type, String indent) {
        return indent + type.getAnnotation(Command.class).footer()[0] + System.lineSeparator();
    }
}
