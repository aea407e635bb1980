package org.lexitally.spark;

import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.spark.ml.param.BooleanParam;
import org.apache.spark.ml.param.DoubleParam;
import org.apache.spark.ml.param.IntParam;
import org.apache.spark.ml.param.Param;
import org.apache.spark.ml.param.Params;
import org.apache.spark.ml.param.StringArrayParam;
import org.lexitally.engine.api.InputException;
import org.lexitally.engine.api.Setting;

/** The param of a setting. A list is an array of strings, and a choice is a string as on the command line. */
final class SettingParam {
    private static final Pattern HYPHEN = Pattern.compile("-(.)");

    private SettingParam() {}

    /** {@code textColumn} for the key {@code text-column}. */
    static String name(String key) {
        return HYPHEN.matcher(key).replaceAll(next -> next.group(1).toUpperCase(Locale.ROOT));
    }

    static Param<?> of(Params stage, Setting<?> setting) {
        String name = name(setting.key());
        String help = help(setting);
        Object usual = toParam(setting, setting.byDefault());
        if (usual instanceof Boolean) {
            return new BooleanParam(stage, name, help);
        } else if (usual instanceof Integer) {
            return new IntParam(stage, name, help);
        } else if (usual instanceof Double) {
            return new DoubleParam(stage, name, help);
        }
        return usual instanceof String ? new Param<String>(stage, name, help) : new StringArrayParam(stage, name, help);
    }

    static String help(Setting<?> setting) {
        if (isSwitch(setting)) {
            return setting.title() + ": " + choices(setting).get(1) + ", in place of "
                    + choices(setting).get(0) + ".";
        }
        String help = setting.help().isEmpty() ? setting.title() + "." : setting.help();
        return setting.byDefault() instanceof Enum
                ? help + " One of " + String.join(", ", choices(setting)) + "."
                : help;
    }

    static Object toParam(Setting<?> setting, Object value) {
        if (value instanceof Enum<?> choice) {
            return isSwitch(setting) ? (Object) isOn(setting, choice) : spelling(choice.toString());
        }
        return value instanceof List<?> list ? list.toArray(String[]::new) : value;
    }

    static Object fromParam(Setting<?> setting, Object value) {
        if (setting.byDefault() instanceof Enum<?> usual) {
            int choice = value instanceof Boolean on
                    ? (on ? 1 : 0)
                    : choices(setting).indexOf(spelling(value.toString()));
            if (choice < 0) {
                throw InputException.unknown(
                        "\"" + value + "\" is none of the choices.", value.toString(), choices(setting), setting);
            }
            return usual.getDeclaringClass().getEnumConstants()[choice];
        }
        return value instanceof String[] strings ? List.of(strings) : value;
    }

    /** A supplied choice has the key of the command's switch, such as {@code center}, which picks its second value. */
    private static boolean isSwitch(Setting<?> setting) {
        return setting.kind() == Setting.Kind.SUPPLIED && setting.byDefault() instanceof Enum;
    }

    private static boolean isOn(Setting<?> setting, Enum<?> choice) {
        return choices(setting).get(1).equals(spelling(choice.toString()));
    }

    private static List<String> choices(Setting<?> setting) {
        return Stream.of(((Enum<?>) setting.byDefault()).getDeclaringClass().getEnumConstants())
                .map(choice -> spelling(choice.toString()))
                .toList();
    }

    private static String spelling(String choice) {
        return choice.toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
