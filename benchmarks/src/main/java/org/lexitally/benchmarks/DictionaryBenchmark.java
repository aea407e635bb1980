package org.lexitally.benchmarks;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.lexitally.engine.api.Run;
import org.lexitally.engine.dictionary.DictionaryTable;
import org.lexitally.engine.ops.dictionary.write.DictionaryWriter;
import org.lexitally.engine.ops.dictionary.write.DictionaryWriter.Target;

/** The engine reading dictionaries, beside quanteda. */
final class DictionaryBenchmark {
    private DictionaryBenchmark() {}

    static void run(Workload work, Peers peers) throws Exception {
        Timing.table("Reading a dictionary, seconds", "Format", "Entries", "Engine", "quanteda", "Ratio");
        for (Target target : List.of(Target.CSV, Target.DIC, Target.YAML)) {
            for (int scale : new int[] {1, 100}) {
                Path table = new Corpora(work, scale).entries();
                Path file = target == Target.CSV
                        ? table
                        : Files.writeString(
                                work.folder().resolve(target == Target.DIC ? "entries.dic" : "entries.yml"),
                                Run.of(DictionaryWriter.OPERATION)
                                        .with(DictionaryTable.INPUT, DictionaryTable.of(Workload.read(table)))
                                        .with(DictionaryWriter.FORMAT, target)
                                        .with(DictionaryWriter.ACCEPT_CHANGES, true)
                                        .execute()
                                        .text(DictionaryWriter.TEXT));
                double own = Timing.seconds(1, 3, () -> Workload.read(file));
                double peer = target == Target.CSV ? Double.NaN : peers.reported("read", file);
                Timing.row(target, 10_000 * scale, own, peer, peer / own);
            }
        }
    }
}
