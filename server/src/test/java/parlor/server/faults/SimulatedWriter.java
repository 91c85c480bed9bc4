package parlor.server.faults;

import static org.assertj.core.api.Assertions.assertThat;

import parlor.server.rooms.journal.CheckedAppend;
import parlor.server.rooms.journal.FastAppend;
import parlor.server.rooms.journal.Journal;
import parlor.server.rooms.journal.Write;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import java.util.random.RandomGenerator;

/**
 * Stands in for the journal's two threads, so as to decide the fate of each commit. The statements,
 * the fence and the choice of lane are the real ones.
 */
final class SimulatedWriter implements Journal {
    /** What becomes of a batch of writes. */
    enum Fate {
        COMMITTED,
        /** The database goes away first, and the batch is tried again afterwards. */
        FAILED,
        /** It commits, but the database goes away before saying so, and it is tried again. */
        UNCONFIRMED,
        /** It is given up and tried again, and an unchecked one still arrives some time later. */
        LATE,
        /** It waits some seconds for a lock, while the other rooms go on. */
        BLOCKED,
        REJECTED,
        /** Another server loads one of its rooms just before. */
        FENCED,
        CRASH_BEFORE,
        CRASH_AFTER,
        /** The server crashes, and its commit reaches the database some time later. */
        CRASH_DURING
    }

    /** What the simulation around a server decides and hears. */
    interface Fortune {
        Fate fateOf(List<Write> batch, String lane);

        void crash();

        void stored(List<Write> batch);
    }

    /** Gives the indexes of the writes that committed. */
    private interface Statement {
        BitSet run();
    }

    private record Pending(Write write, Consumer<Outcome> listener) {}

    private final SimulatedServer server;
    private final Agenda agenda;
    private final CheckedAppend checked;
    private final RandomGenerator random;
    private final Fortune fortune;
    private final Lane fastLane = new Lane();
    private final Lane checkedLane = new Lane();
    private int failuresCaused;

    SimulatedWriter(
            SimulatedServer server,
            Agenda agenda,
            CheckedAppend checked,
            RandomGenerator random,
            Fortune fortune) {
        this.server = server;
        this.agenda = agenda;
        this.checked = checked;
        this.random = random;
        this.fortune = fortune;
    }

    /** How many writes did not commit, each of which stops its room. */
    int failuresCaused() {
        return failuresCaused;
    }

    @Override
    public void append(Write write, Executor loop, Consumer<Outcome> listener) {
        (FastAppend.takes(write, checked.fence().generation()) ? fastLane : checkedLane)
                .add(List.of(new Pending(
                        write, outcome -> loop.execute(() -> listener.accept(outcome)))));
    }

    private void attempt(List<Pending> batch, boolean fast) {
        List<Write> writes = batch.stream().map(Pending::write).toList();

        Statement store = fast ? unchecked(writes) : () -> checked.commit(writes);
        Statement commit = () -> {
            BitSet committed = store.run();
            fortune.stored(writes);
            return committed;
        };
        switch (fortune.fateOf(writes, fast ? "an unchecked" : "a checked")) {
            case COMMITTED -> report(batch, commit.run(), fast);
            case FAILED -> retryAfterOutage(batch);
            case UNCONFIRMED -> {
                commit.run();
                retryAfterOutage(batch);
            }
            case LATE -> {
                // A checked commit that was given up has been rolled back, or holds its rooms'
                // locks.
                if (fast) {
                    agenda.after(random.nextInt(6000), commit::run);
                }
                retryAfterOutage(batch);
            }
            case BLOCKED -> {
                batch.get(0).listener().accept(Outcome.DELAYED);
                server.after(random.nextInt(5000), () -> checkedLane.add(batch.subList(0, 1)));
                checkedLane.add(batch.subList(1, batch.size()));
            }
            case REJECTED -> {
                failuresCaused += batch.size();
                batch.forEach(pending -> pending.listener().accept(Outcome.REJECTED));
            }
            case FENCED -> {
                checked.jdbi()
                        .useHandle(handle -> handle.execute(
                                "UPDATE room SET epoch = epoch + 1 WHERE id = ?",
                                writes.get(0).room()));
                BitSet committed = commit.run();
                assertThat(committed.get(0)).as("a replaced owner's commit").isFalse();
                report(batch, committed, fast);
            }
            case CRASH_BEFORE -> fortune.crash();
            case CRASH_AFTER -> {
                commit.run();
                fortune.crash();
            }
            case CRASH_DURING -> {
                agenda.after(random.nextInt(10_000), commit::run);
                fortune.crash();
            }
        }
    }

    /** The statement as it is sent now, however late it arrives. */
    private Statement unchecked(List<Write> writes) {
        long generation = FastAppend.oldestGeneration(writes);
        return () -> {
            try (var fast = new FastAppend(checked.jdbi(), checked.fence())) {
                var committed = new BitSet();
                committed.set(0, writes.size(), fast.commit(writes, generation));
                return committed;
            }
        };
    }

    private void retryAfterOutage(List<Pending> batch) {
        batch.forEach(pending -> pending.write().claim().doubt());
        server.loseDatabase(random.nextInt(3000));
        checkedLane.add(batch);
    }

    private void report(List<Pending> batch, BitSet committed, boolean fast) {
        if (fast && committed.isEmpty()) {
            checkedLane.add(batch);
            return;
        }
        failuresCaused += batch.size() - committed.cardinality();
        for (int i = 0; i < batch.size(); i++) {
            batch.get(i).listener().accept(committed.get(i) ? Outcome.COMMITTED : Outcome.FENCED);
        }
        if (batch.stream().map(Pending::write).anyMatch(Write::endsAMatch)) {
            server.countResultsSoon();
        }
    }

    /** One thread, which has one batch in hand at a time. */
    private final class Lane {
        private final List<Pending> queue = new ArrayList<>();
        private boolean committing;

        void add(List<Pending> writes) {
            queue.addAll(writes);
            if (!committing && !queue.isEmpty()) {
                committing = true;
                List<Pending> batch = List.copyOf(queue);
                queue.clear();
                server.whenDatabaseAnswers(() -> {
                    attempt(batch, this == fastLane);
                    committing = false;
                    add(List.of());
                });
            }
        }
    }
}
