package parlor.server.rooms;

import io.micrometer.core.instrument.MeterRegistry;

import parlor.protocol.Codec;
import parlor.server.concurrent.SearchPool;
import parlor.server.concurrent.WorkerPool;
import parlor.server.limits.RateLimits;
import parlor.server.messaging.client.ClientSender;
import parlor.server.messaging.client.Replies;
import parlor.server.messaging.user.UserSender;
import parlor.server.rooms.journal.Journal;
import parlor.server.rooms.journal.JournalRepository;
import parlor.server.standings.RatingEligibility;
import parlor.server.tables.TableLeases;
import parlor.server.time.TimeSource;
import parlor.server.time.Uptime;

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
        TableLeases board,
        RatingEligibility ratings,
        ClientSender clients,
        UserSender users,
        Replies replies,
        WorkerPool sql,
        SearchPool search,
        RateLimits limits,
        TimeSource time,
        Uptime uptime,
        RandomGenerator random,
        String baseUrl,
        MeterRegistry meters) {}
