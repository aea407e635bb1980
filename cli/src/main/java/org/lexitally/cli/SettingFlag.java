package org.lexitally.cli;

import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.lexitally.engine.api.Argument;
import org.lexitally.engine.api.Setting;
import org.lexitally.engine.api.Settings;
import org.lexitally.engine.internal.csv.CsvOutput;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;

/** The flag of a setting. A switch that is on by default gets {@code --no-KEY}. */
public final class SettingFlag {
    private SettingFlag() {}

    static String name(Argument argument) {
        boolean on =
                argument instanceof Setting<?> setting && setting.byDefault().equals(true);
        return (on ? "--no-" : "--") + argument.key();
    }

    public static OptionSpec of(Setting<?> setting) {
        Object usual = setting.byDefault();
        OptionSpec.Builder flag = OptionSpec.builder(name(setting)).type(usual.getClass());
        String byDefault = setting.guess() != null ? "guessed, as in the node" : "";
        if (usual instanceof Enum<?> choice) {
            flag.type(choice.getDeclaringClass()).paramLabel("NAME");
            byDefault = Stream.of(choice.getDeclaringClass().getEnumConstants())
                    .filter(other -> !other.equals(choice))
                    .map(Object::toString)
                    .collect(Collectors.joining(", ", choice + ". Others: ", ""))
                    .toLowerCase(Locale.ROOT)
                    .replace("others", "Others");
        } else if (usual instanceof Number number) {
            flag.paramLabel(usual instanceof Double ? "X" : "N");
            byDefault = CsvOutput.cell(number.doubleValue());
        } else if (usual instanceof List) {
            flag.type(List.class)
                    .auxiliaryTypes(String.class)
                    .splitRegex(",")
                    .paramLabel("A,B")
                    .hideParamSyntax(true);
        } else if (usual instanceof String text) {
            flag.paramLabel(setting.kind() == Setting.Kind.COLUMN ? "C" : "TEXT");
            byDefault += text;
        }
        String help = setting.help() + (byDefault.isEmpty() ? "" : " Default: " + byDefault + ".");
        return flag.description(help.replace("%", "%%")).build();
    }

    /** The values of those of these settings whose flags were given. */
    public static Settings read(List<Setting<?>> settings, CommandSpec command) {
        Settings given = Settings.DEFAULTS;
        for (Setting<?> setting : settings) {
            OptionSpec flag = command.commandLine().getParseResult().matchedOption(name(setting));
            if (flag != null && setting.kind() != Setting.Kind.SUPPLIED) {
                Object value = flag.getValue();
                given = given.withAny(
                        setting,
                        value instanceof Boolean on ? on ^ setting.byDefault().equals(true) : value);
            }
        }
        return given;
    }
}
