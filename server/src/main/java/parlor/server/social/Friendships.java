package parlor.server.social;

import org.jdbi.v3.core.Jdbi;

import parlor.protocol.Contact;
import parlor.protocol.Relation;
import parlor.protocol.User;
import parlor.protocol.http.FriendCandidate;
import parlor.server.accounts.Accounts;
import parlor.server.errors.Refusal;
import parlor.server.limits.Rate;
import parlor.server.limits.RateLimits;
import parlor.server.messaging.user.UserCommand;
import parlor.server.messaging.user.UserSender;
import parlor.server.text.Text;
import parlor.server.text.Uuids;
import parlor.server.time.TimeSource;

import java.util.List;
import java.util.UUID;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;

/** Makes and ends friendships and blocks, and tells both people. Each change is safe to repeat. */
public record Friendships(
        Jdbi jdbi,
        Accounts accounts,
        UserSender users,
        RateLimits limits,
        TimeSource time,
        boolean confirmsAddresses) {
    /** Whom a request to this username or email address would reach. It changes nothing. */
    FriendCandidate lookUp(User me, String login) {
        limits.spend(Rate.LOOK_UPS, me.id());
        FriendCandidate found = find(login);
        return UserPair.locked(jdbi, me, UUID.fromString(found.user().id()), pair -> {
            requireApproachable(me, found.user(), pair, this::nobodyByThatName);
            return found;
        });
    }

    /** Asks whoever has this username or email address. */
    Contact requestByLogin(User me, String login) {
        limits.spend(Rate.CONTACTS, me.id());
        User them = find(login).user();
        return change(me, them.id(), pair -> request(me, them, pair, this::nobodyByThatName));
    }

    /** Asks exactly this user, whatever has become of the address that found them. */
    Contact requestById(User me, String id) {
        limits.spend(Rate.CONTACTS, me.id());
        return change(
                me,
                id,
                pair -> request(
                        me,
                        pair.registeredThem().orElseThrow(Friendships::nobodyByThatId),
                        pair,
                        Friendships::nobodyByThatId));
    }

    private FriendCandidate find(String login) {
        return accounts.find(login, confirmsAddresses).orElseThrow(this::nobodyByThatName);
    }

    /** If they have already asked, or are a bot account, that makes the friendship. */
    private Contact request(User me, User them, UserPair pair, Supplier<Refusal> nobody) {
        requireApproachable(me, them, pair, nobody);
        Relation relation = pair.relation();
        if (relation == Relation.INCOMING) {
            pair.acceptTheirRequest(time.now());
            return new Contact(them, Relation.FRIEND, null);
        } else if (relation != null) {
            return new Contact(them, relation, null);
        }
        pair.requireRoomForContact();
        if (!pair.theyHaveRoomForContact()) {
            throw new Refusal(
                    "too_many_contacts",
                    Text.isolated(them.name()) + " cannot take any more requests.");
        }
        if (them.automated()) {
            pair.befriend(time.now());
            return new Contact(them, Relation.FRIEND, null);
        }
        pair.request(time.now());
        return new Contact(them, Relation.OUTGOING, null);
    }

    /**
     * Someone who has blocked me gets the answer for {@code nobody}, so that the block does not
     * show.
     */
    private static void requireApproachable(
            User me, User them, UserPair pair, Supplier<Refusal> nobody) {
        if (them.id().equals(me.id())) {
            throw new Refusal("bad_user", "That is you.");
        } else if (pair.relation() == Relation.BLOCKED) {
            throw new Refusal(
                    "blocked",
                    "You have blocked " + Text.isolated(them.name()) + ". Unblock them first.");
        } else if (pair.theyBlockedMe()) {
            throw nobody.get();
        }
    }

    Contact accept(User me, String them) {
        return change(me, them, pair -> {
            Relation relation = pair.relation();
            if (relation == Relation.INCOMING) {
                pair.acceptTheirRequest(time.now());
            } else if (relation != Relation.FRIEND) {
                throw new Refusal("no_request", "There is no request from them to accept.");
            }
            return new Contact(pair.them().orElseThrow(), Relation.FRIEND, null);
        });
    }

    /** Cancels a request, rejects one, or unfriends. */
    void remove(User me, String them) {
        apply(me, them, pair -> pair.endFriendship(time.now()));
    }

    void block(User me, String them) {
        apply(me, them, pair -> {
            if (pair.them().isEmpty()) {
                throw nobodyByThatId();
            }
            if (pair.relation() == null) {
                pair.requireRoomForContact();
            }
            pair.endFriendship(time.now());
            pair.block(time.now());
        });
    }

    void unblock(User me, String them) {
        apply(me, them, UserPair::unblock);
    }

    private void apply(User me, String them, Consumer<UserPair> work) {
        limits.spend(Rate.CONTACTS, me.id());
        change(me, them, pair -> {
            work.accept(pair);
            return pair;
        });
    }

    private <T> T change(User me, String them, Function<UserPair, T> work) {
        UUID other = Uuids.parse(them).orElseThrow(Friendships::nobodyByThatId);
        T result = UserPair.locked(jdbi, me, other, work);
        for (String user : List.of(other.toString(), me.id())) {
            users.send(user, new UserCommand.Refresh());
            users.send(user, new UserCommand.NoticesDue());
        }
        return result;
    }

    private Refusal nobodyByThatName() {
        return new Refusal(
                "user_not_found",
                "Nobody here has that username or " + (confirmsAddresses ? "confirmed " : "")
                        + "email address. Check the spelling, or ask them to register.");
    }

    private static Refusal nobodyByThatId() {
        return new Refusal("user_not_found", "Nobody else here has that id.");
    }
}
