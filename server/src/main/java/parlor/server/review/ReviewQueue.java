package parlor.server.review;

import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

import parlor.protocol.advice.Review;
import parlor.server.concurrent.SearchPool;
import parlor.server.concurrent.WorkerPool;
import parlor.server.errors.Refusal;
import parlor.server.storage.Database;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/**
 * The reviews under way. They take turns, a move at a time, and only one move is ever on the search
 * pool, so a bot at a live table never waits behind more than one.
 */
public final class ReviewQueue {
    private static final Logger LOG = LoggerFactory.getLogger(ReviewQueue.class);
    private static final int MOST_UNDER_WAY = 50;

    private record Job(ReviewRepository.Key key, ReviewTask task) {}

    private final ReviewRepository repository;
    private final SearchPool search;
    private final WorkerPool sql;
    private final boolean shared;
    private final Map<ReviewRepository.Key, ReviewTask> underWay = new HashMap<>();
    private final Deque<Job> waiting = new ArrayDeque<>();
    private boolean searching;

    /** If {@code shared}, other nodes may be asked about a review that is under way here. */
    public ReviewQueue(
            ReviewRepository repository, SearchPool search, WorkerPool sql, boolean shared) {
        this.shared = shared;
        this.repository = repository;
        this.search = search;
        this.sql = sql;
    }

    /** A review that is under way or kept. It blocks. */
    Optional<Review> find(ReviewRepository.Key key) {
        return progress(key).or(() -> repository.find(key));
    }

    /** Whether a review was asked for once, and has to be worked out again. It blocks. */
    boolean isOutdated(ReviewRepository.Key key) {
        return repository.isOutdated(key);
    }

    private synchronized Optional<Review> progress(ReviewRepository.Key key) {
        return Optional.ofNullable(underWay.get(key)).map(ReviewTask::report);
    }

    /**
     * Does nothing new if the same review is under way, and throws {@code busy} if too many are. It
     * blocks.
     */
    Review begin(ReviewRepository.Key key, ReviewTask task) {
        Review soFar = admit(key, task);
        if (shared) {
            repository.share(key, soFar);
        }
        return soFar;
    }

    private synchronized Review admit(ReviewRepository.Key key, ReviewTask task) {
        if (!underWay.containsKey(key)) {
            if (underWay.size() >= MOST_UNDER_WAY) {
                throw Refusal.busy();
            }
            underWay.put(key, task);
            queue(new Job(key, task));
        }
        return underWay.getOrDefault(key, task).report();
    }

    private synchronized void queue(Job job) {
        if (job.task().isDone()) {
            sql.run(
                    () -> {
                        repository.keep(job.key(), job.task().report());
                        forget(job);
                    },
                    failure -> abandon(job, failure));
        } else {
            if (shared) {
                Review soFar = job.task().report();
                sql.run(() -> repository.share(job.key(), soFar), missed -> {});
            }
            waiting.add(job);
            searchNext();
        }
    }

    private synchronized void searchNext() {
        if (searching || waiting.isEmpty()) {
            return;
        }
        searching = true;
        Job job = waiting.remove();
        search.run(
                share -> {
                    job.task().judgeNext();
                    return job;
                },
                judged -> searched(() -> queue(job)),
                failure -> searched(() -> abandon(job, failure)));
    }

    private synchronized void searched(Runnable sequel) {
        sequel.run();
        searching = false;
        searchNext();
    }

    /** Whoever is still waiting asks again, which begins it afresh. */
    private void abandon(Job job, RuntimeException failure) {
        if (!(failure instanceof Refusal) && !Database.isOutage(failure)) {
            LOG.error("The review of match {} failed", job.key().match(), failure);
        }
        forget(job);
    }

    private synchronized void forget(Job job) {
        underWay.remove(job.key());
    }
}
