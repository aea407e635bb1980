package org.lexitally.cli;

import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import org.lexitally.engine.dictionary.BuiltinDictionary;
import org.lexitally.engine.table.InputException;
import org.lexitally.engine.table.Option;
import picocli.CommandLine.Model.CommandSpec;

/** Says what to change on the command line after an error. */
final class Hints {
    private static final double GIGABYTE = 1 << 30;

    private Hints() {}

    /** What follows the error's message, which is nothing where the command has no flag for this setting. */
    static String of(InputException mistake, CommandSpec command) {
        return mistake.advice().isEmpty()
                ? mistake.option().map(option -> of(option, command)).orElse("")
                : mistake.advice().stream()
                        .map(setting -> flags(setting.option()).get(0) + " " + quoted(setting.value()))
                        .collect(Collectors.joining(" ", "\nIf that is right, add: ", ""));
    }

    /** Single quote marks keep a value as it is in sh and in PowerShell. */
    private static String quoted(String value) {
        return value.matches("[\\p{L}\\p{N}_./:-]+")
                ? value
                : value.contains("'") ? '"' + value + '"' : "'" + value + "'";
    }

    private static String of(Option option, CommandSpec command) {
        if (option == Option.EDITION) {
            return " (Name the edition as in " + BuiltinDictionary.NAME + "@" + BuiltinDictionary.NEWEST_EDITION + ".)";
        }
        List<String> flags = flags(option).stream()
                .filter(flag -> command.findOption(flag) != null)
                .toList();
        return flags.isEmpty() ? "" : " (See " + String.join(", or for dictionaries alone ", flags) + ".)";
    }

    /** The setting's flag, and then the one that overrules it for dictionaries, if there is one. */
    private static List<String> flags(Option option) {
        return switch (option) {
            case ENCODING -> List.of("--encoding", "--dictionary-encoding");
            case VARIABLES -> List.of("--columns");
            case FORMAT -> List.of("--dictionary-format");
            case SEPARATOR -> List.of("--dictionary-separator");
            case HEADER -> List.of("--dictionary-header");
            case TARGET_FORMAT -> List.of("--to");
            default -> List.of("--" + option.name().toLowerCase(Locale.ROOT).replace('_', '-'));
        };
    }

    /** The message for a run that needed more than these bytes of memory. */
    static String moreMemory(long bytes) {
        String setting = "-Xmx" + (long) Math.ceil(2 * bytes / GIGABYTE) + "g";
        return "lexitally: Java ran out of memory. Give it more with the environment variable JAVA_OPTS, as in"
                + " \"export JAVA_OPTS=" + setting + "\" (PowerShell: \"$env:JAVA_OPTS='" + setting
                + "'\"), and run the"
                + " command again.";
    }
}
