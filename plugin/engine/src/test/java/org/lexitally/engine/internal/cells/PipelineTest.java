package org.lexitally.engine.internal.cells;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ForkJoinPool;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.lexitally.engine.api.InputException;
import org.lexitally.engine.api.Workers;

class PipelineTest {
    private static final int HEAVY = 1_000_000;

    @Test
    void theCallerDoesAllTheWorkWhereNoThreadIsFreeAndHoldsFewBatches() {
        List<Integer> results = new ArrayList<>();
        try (var pipeline =
                new Pipeline<Integer, List<Integer>>(new Workers(2, task -> {}), batch -> batch, results::addAll)) {
            IntStream.range(0, 100).forEach(i -> pipeline.add(i, HEAVY));
            assertThat(results).hasSizeGreaterThan(90);
            pipeline.finish();
        }
        assertThat(results).isEqualTo(IntStream.range(0, 100).boxed().toList());
    }

    @Test
    void aWorkersErrorReachesTheCaller() {
        var mistake = new InputException("wrong");
        try (var pipeline = new Pipeline<Integer, Integer>(
                new Workers(2, ForkJoinPool.commonPool()),
                batch -> {
                    throw mistake;
                },
                result -> {})) {
            assertThatThrownBy(() -> {
                        pipeline.add(1, HEAVY);
                        pipeline.finish();
                    })
                    .isSameAs(mistake);
        }
    }
}
