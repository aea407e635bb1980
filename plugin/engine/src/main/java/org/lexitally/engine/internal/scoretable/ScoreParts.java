package org.lexitally.engine.internal.scoretable;

import java.util.Iterator;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;
import org.lexitally.engine.api.DivisibleJob;
import org.lexitally.engine.api.Row;
import org.lexitally.engine.api.TableWriter;
import org.lexitally.engine.api.Tally;
import org.lexitally.engine.internal.scoretable.ScoreTable.Counter;

/** A scorer's divided run. The fields are the arguments of {@link ScoreTable#divide}. */
sealed interface ScoreParts extends DivisibleJob.Parts {
    Consumer<Tally> report();

    @Override
    default void finish(Tally all) {
        report().accept(all);
    }

    record OfRows(ScoreTable table, Function<Tally, Counter> counters, Consumer<Tally> report) implements ScoreParts {
        @Override
        public Consumer<Row> start(Tally tally, TableWriter writer) {
            return table.with(tally).writeEach(counters.apply(tally), writer);
        }
    }

    record OfGroups(ScoreTable table, Function<Tally, Counter> counters, Consumer<Tally> report)
            implements ScoreParts, DivisibleJob.GroupedParts {
        @Override
        public Consumer<Row> start(Tally tally, TableWriter writer) {
            return table.groups.survey(tally);
        }

        @Override
        public DivisibleJob.GroupLabels labels(Tally all) {
            return table.groups.labels(all, table.context::warn);
        }

        @Override
        public BiConsumer<List<String>, Iterator<Row>> startGroups(Tally tally, TableWriter writer) {
            return table.with(tally).writeGroups(counters.apply(tally), writer);
        }
    }
}
