package org.lexitally.spark;

import java.io.IOException;
import java.util.List;
import java.util.concurrent.Callable;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.apache.hadoop.fs.Path;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import org.jspecify.annotations.Nullable;
import org.lexitally.cli.SettingFlag;
import org.lexitally.engine.api.Input;
import org.lexitally.engine.api.InputException;
import org.lexitally.engine.api.Setting;
import org.lexitally.engine.api.Settings;
import org.lexitally.engine.ops.compare.standardize.StandardizerApply;
import org.lexitally.engine.scoring.TableSettings;
import org.lexitally.engine.text.TextSettings;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Model.PositionalParamSpec;
import picocli.CommandLine.ParseResult;

/** What {@code spark-submit} runs: a stage from Parquet to Parquet, with the flags of its command. */
public final class SubmitCommand implements Callable<Integer> {
    private static final String TABLE_OUT = "--table-out";
    private static final String TEXT_COLUMN = "--" + TextSettings.TEXT_COLUMN.key();
    private static final int USER_MISTAKE = 2;

    /** They share one flag. */
    private static final List<Setting<?>> TEXT_COLUMNS =
            List.of(TextSettings.TEXT_COLUMN, TableSettings.MORE_TEXT_COLUMNS);

    private final StageKind kind;
    private final List<Setting<?>> flags;
    private final CommandSpec spec = CommandSpec.wrapWithoutInspection(this).mixinStandardHelpOptions(true);

    private SubmitCommand(StageKind kind, String description) {
        this.kind = kind;
        spec.usageMessage().description(description).sortOptions(false).abbreviateSynopsis(true);
        kind.heldInputs().forEach(this::addFlag);
        if (kind.operation().settings().containsAll(TEXT_COLUMNS)) {
            addRepeated(TEXT_COLUMN, "C", "The column that holds the texts. Repeat it for several.");
        }
        flags = kind.operation().settings().stream()
                .filter(setting -> !TEXT_COLUMNS.contains(setting))
                .<Setting<?>>map(SubmitCommand::asFlag)
                .toList();
        flags.forEach(flag -> spec.addOption(SettingFlag.of(flag)));
        spec.addPositional(folder("0", "IN", "A Parquet file or folder."));
        spec.addPositional(folder("1", "OUT", "The Parquet folder to write. It must not exist."));
    }

    public static void main(String[] args) {
        var standardize = new SubmitCommand(StageKind.STANDARDIZER, "Replaces scores by z-scores.");
        standardize.addFlag(StandardizerApply.TABLE);
        standardize.spec.addOption(OptionSpec.builder(TABLE_OUT)
                .type(String.class)
                .paramLabel("FILE")
                .description("Also write the CSV file that --apply takes.")
                .build());
        int status = new CommandLine(CommandSpec.create()
                        .name("spark-submit lexitally-spark.jar")
                        .mixinStandardHelpOptions(true))
                .addSubcommand("score", new SubmitCommand(StageKind.CATEGORIES, "Adds category scores.").spec)
                .addSubcommand("sentiment", new SubmitCommand(StageKind.SENTIMENT, "Adds a sentiment score.").spec)
                .addSubcommand("standardize", standardize.spec)
                .setExpandAtFiles(false)
                .setCaseInsensitiveEnumValuesAllowed(true)
                .setExecutionExceptionHandler((failure, command, parsed) -> failed(failure, command))
                .execute(args);
        if (status != 0) {
            System.exit(status);
        }
    }

    private static PositionalParamSpec folder(String index, String label, String help) {
        return PositionalParamSpec.builder()
                .index(index)
                .required(true)
                .type(String.class)
                .paramLabel(label)
                .description(help)
                .build();
    }

    private void addFlag(Input input) {
        addRepeated("--" + input.key(), "SOURCE", input.help());
    }

    private void addRepeated(String name, String label, String help) {
        spec.addOption(OptionSpec.builder(name)
                .type(String[].class)
                .paramLabel(label)
                .description(help)
                .build());
    }

    /** The command makes a supplied setting in its own way. Here it gets a flag like its param. */
    private static Setting<?> asFlag(Setting<?> setting) {
        if (setting.kind() != Setting.Kind.SUPPLIED) {
            return setting;
        }
        Object usual = setting.byDefault() instanceof Enum ? false : setting.byDefault();
        return Setting.of(setting.key(), setting.title(), usual, SettingParam.help(setting));
    }

    @Override
    public Integer call() throws IOException {
        try (SparkSession spark = SparkSession.builder().getOrCreate()) {
            String in = spec.positionalParameters().get(0).getValue();
            String out = spec.positionalParameters().get(1).getValue();
            String tableOut = parsed().matchedOptionValue(TABLE_OUT, null);
            requireNew(out);
            requireNew(tableOut);
            Dataset<Row> frame = read(spark, in);
            OperationTransformer<?> stage = stage(frame);
            stage.transform(frame).write().parquet(out);
            if (tableOut != null) {
                ((StandardizerModel) stage).writeTable(tableOut);
            }
            return 0;
        }
    }

    private static Dataset<Row> read(SparkSession spark, String name) {
        try {
            return spark.read().parquet(name);
        } catch (Exception e) {
            // Scala declares none of its checked exceptions.
            String reason = ExceptionUtils.getRootCause(e).getMessage();
            throw new StageException(new InputException(name + " cannot be read as Parquet: " + reason));
        }
    }

    private OperationTransformer<?> stage(Dataset<Row> frame) {
        if (kind == StageKind.STANDARDIZER && !parsed().hasMatchedOption("--apply")) {
            var estimator = new StandardizerEstimator();
            fill(estimator.arguments);
            return estimator.fit(frame);
        }
        OperationTransformer<?> stage =
                switch (kind) {
                    case CATEGORIES -> new CategoryTransformer();
                    case SENTIMENT -> new SentimentTransformer();
                    default -> new StandardizerModel();
                };
        fill(stage.arguments);
        return stage;
    }

    private void fill(StageArguments arguments) {
        List<String> texts = List.of(parsed().matchedOptionValue(TEXT_COLUMN, new String[0]));
        if (!texts.isEmpty()) {
            arguments.set(TextSettings.TEXT_COLUMN, texts.get(0));
            arguments.set(TableSettings.MORE_TEXT_COLUMNS, texts.subList(1, texts.size()));
        }
        Settings given = SettingFlag.read(flags, spec);
        for (Setting<?> flag : flags) {
            if (given.has(flag)) {
                if (arguments.kind != kind && !flag.key().equals(StandardizerApply.GROUP.key())) {
                    throw new StageException(new InputException(
                            "--apply takes the method and the columns from its table. Only --group can go with it."));
                }
                arguments.set(flag, given.get(flag));
            }
        }
        for (Input input : arguments.kind.heldInputs()) {
            String[] sources = parsed().matchedOptionValue("--" + input.key(), null);
            if (sources != null) {
                arguments.read(input, List.of(sources));
            }
        }
    }

    private ParseResult parsed() {
        return spec.commandLine().getParseResult();
    }

    /** Refuses before the work, where Spark would after a standardizer's first pass. */
    private static void requireNew(@Nullable String name) throws IOException {
        if (name != null && InputFiles.system(new Path(name)).exists(new Path(name))) {
            throw new StageException(new InputException(name + " exists already. Remove it, or give another name."));
        }
    }

    private static int failed(Exception failure, CommandLine command) throws Exception {
        StageException mistake = ExceptionUtils.throwableOfType(failure, StageException.class);
        if (mistake == null) {
            throw failure;
        }
        boolean hasFlag = command.getCommandSpec().findOption("--" + mistake.key) != null && !mistake.key.isEmpty();
        command.getErr().println("lexitally: " + mistake.problem + (hasFlag ? " (See --" + mistake.key + ".)" : ""));
        return USER_MISTAKE;
    }
}
