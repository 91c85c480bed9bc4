package parlor.server.rooms;

import io.micrometer.core.instrument.MeterRegistry;

import parlor.protocol.Codec;
import parlor.server.messaging.Answers;
import parlor.server.messaging.ClientPost;
import parlor.server.messaging.RatingEligibility;
import parlor.server.messaging.TableBoard;
import parlor.server.messaging.UserPost;
import parlor.server.rooms.journal.Journal;
import parlor.server.rooms.journal.JournalRepository;
import parlor.server.support.RateLimits;
import parlor.server.support.SearchPool;
import parlor.server.support.Timekeeper;
import parlor.server.support.Uptime;
import parlor.server.support.WorkerPool;

import java.util.random.RandomGenerator;

/**
 * What all rooms share.
 *
 * @param sql where rooms are made and loaded
 * @param search where bots think, and hints are found
 * @param baseUrl the start of a link for a caller who has none of their own
 */
public record Surroundings(
        Catalog catalog,
        Codec codec,
        Journal journal,
        JournalRepository repository,
        TableBoard board,
        RatingEligibility ratings,
        ClientPost clients,
        UserPost users,
        Answers answers,
        WorkerPool sql,
        SearchPool search,
        RateLimits limits,
        Timekeeper time,
        Uptime uptime,
        RandomGenerator random,
        String baseUrl,
        MeterRegistry meters) {}
