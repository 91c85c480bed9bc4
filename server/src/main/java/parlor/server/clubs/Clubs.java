package parlor.server.clubs;

import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;

import parlor.protocol.User;
import parlor.protocol.clubs.ClubForm;
import parlor.protocol.clubs.ClubSummary;
import parlor.protocol.http.FilterScope;
import parlor.server.community.Community;
import parlor.server.errors.Refusal;
import parlor.server.text.Text;
import parlor.server.text.Uuids;
import parlor.server.time.TimeSource;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;

/**
 * Makes clubs, and lets people into them and out. Each change is safe to repeat. Every method
 * blocks.
 */
public record Clubs(Jdbi jdbi, Community community, ClubNotices notices, TimeSource time) {
    static final int MOST_MEMBERS = 200;
    static final int MOST_CLUBS = 50;
    static final int NAME_LENGTH = 40;

    private static final int ABOUT_LENGTH = 500;

    /** Gives its id, or that of the club of this name that they already organise. */
    String create(User me, ClubForm form) {
        community.requireUnmuted(me.id());
        String name = nameIn(form);
        return jdbi.inTransaction(transaction -> {
            lockPerson(transaction, me);
            return transaction
                    .select(
                            "SELECT id FROM club JOIN club_member ON club_id = id WHERE account_id = ? AND organiser AND name = ?",
                            me,
                            name)
                    .mapTo(String.class)
                    .findFirst()
                    .orElseGet(() -> {
                        requireClubToSpare(transaction, me);
                        UUID id = UUID.randomUUID();
                        transaction.execute(
                                "INSERT INTO club (id, name, about, invitation, created_at) VALUES (?, ?, ?, ?, ?)",
                                id,
                                name,
                                aboutIn(form),
                                newInvitation(),
                                time.now());
                        transaction.execute(
                                "INSERT INTO club_member (club_id, account_id, organiser) VALUES (?, ?, true)",
                                id,
                                me);
                        Seasons.begin(transaction, id, "First season", time.now());
                        return id.toString();
                    });
        });
    }

    void change(ClubAccess access, ClubForm form) {
        access.requireOrganiser();
        community.requireUnmuted(access.me().id());
        if (form.name() != null) {
            access.handle()
                    .execute("UPDATE club SET name = ? WHERE id = ?", nameIn(form), access.club());
        }
        if (form.about() != null) {
            access.handle()
                    .execute(
                            "UPDATE club SET about = ? WHERE id = ?", aboutIn(form), access.club());
        }
    }

    private String nameIn(ClubForm form) {
        return clean(
                community, "name", Text.field("name", "A club's name", form.name(), NAME_LENGTH));
    }

    private String aboutIn(ClubForm form) {
        return form.about() == null || form.about().isBlank()
                ? ""
                : clean(
                        community,
                        "about",
                        Text.field("about", "A club's description", form.about(), ABOUT_LENGTH));
    }

    /** A club is private, so only a filter that holds everywhere applies to it. */
    static String clean(Community community, String field, String text) {
        if (community.settings().wordFilter() == FilterScope.EVERYWHERE
                && community.filter().find(text).isPresent()) {
            throw Refusal.ofFields(
                    "filtered_word",
                    Map.of(field, "The word filter does not allow that. Try other words."));
        }
        return text;
    }

    void delete(ClubAccess access) {
        access.requireOrganiser();
        notices.withdrawAll(access.handle(), access.club());
        access.handle().execute("DELETE FROM club WHERE id = ?", access.club());
    }

    /** The old link stops working. */
    void renewInvitation(ClubAccess access) {
        access.requireOrganiser();
        access.handle()
                .execute(
                        "UPDATE club SET invitation = ? WHERE id = ?",
                        newInvitation(),
                        access.club());
    }

    private static String newInvitation() {
        return UUID.randomUUID().toString().replace("-", "");
    }

    /** What an invitation link shows before it is accepted. */
    ClubSummary preview(String invitation, Optional<User> viewer) {
        return jdbi.withHandle(handle -> {
            UUID club = invitedTo(handle, invitation);
            List<String> members = membersOf(handle, club);
            String name = handle.select("SELECT name FROM club WHERE id = ?", club)
                    .mapTo(String.class)
                    .findOne()
                    .orElseThrow(Clubs::linkGone);
            return new ClubSummary(
                    viewer.filter(user -> members.contains(user.id()))
                            .map(user -> club.toString())
                            .orElse(null),
                    name,
                    members.size(),
                    null);
        });
    }

    void join(User me, String invitation) {
        jdbi.useTransaction(transaction -> {
            lockPerson(transaction, me);
            transaction.execute(
                    "SELECT FROM club WHERE id = ? FOR NO KEY UPDATE",
                    invitedTo(transaction, invitation));
            UUID club = invitedTo(transaction, invitation);
            List<String> members = membersOf(transaction, club);
            if (members.contains(me.id())) {
                return;
            }
            boolean unwelcome = transaction
                    .createQuery("""
                    SELECT EXISTS (SELECT FROM club_member WHERE club_id = :club AND account_id = :me)
                        OR EXISTS (SELECT FROM club_roster JOIN block ON blocker_id = account_id WHERE club_id = :club AND organiser AND blocked_id = :me)""")
                    .bind("club", club)
                    .bind("me", me)
                    .mapTo(Boolean.class)
                    .one();
            if (unwelcome) {
                throw new Refusal("not_admitted", "You cannot join this club.");
            }
            if (members.size() >= MOST_MEMBERS) {
                throw new Refusal(
                        "club_full", "A club can have at most " + MOST_MEMBERS + " members.");
            }
            requireClubToSpare(transaction, me);
            transaction.execute(
                    "INSERT INTO club_member (club_id, account_id) VALUES (?, ?)", club, me);
        });
    }

    /** A club whose members have all gone is about to be deleted, and takes nobody in. */
    private static UUID invitedTo(Handle handle, String invitation) {
        return Optional.of(invitation.toLowerCase(Locale.ROOT))
                .filter(token -> token.matches("\\p{XDigit}+"))
                .flatMap(token -> handle.select(
                                "SELECT id FROM club c WHERE invitation = ? AND EXISTS (SELECT FROM club_roster WHERE club_id = c.id)",
                                token)
                        .mapTo(UUID.class)
                        .findOne())
                .orElseThrow(Clubs::linkGone);
    }

    private static Refusal linkGone() {
        return new Refusal(
                "link_gone",
                "That invitation no longer works. Ask an organiser of the club for a new one.");
    }

    private static List<String> membersOf(Handle handle, UUID club) {
        return handle.select("SELECT account_id FROM club_roster WHERE club_id = ?", club)
                .mapTo(String.class)
                .list();
    }

    private static void lockPerson(Handle transaction, User me) {
        transaction.execute(
                "SELECT pg_advisory_xact_lock(hashtextextended(?, 0))", "clubs of " + me.id());
    }

    private static void requireClubToSpare(Handle transaction, User me) {
        if (transaction
                        .select(
                                "SELECT count(*) FROM club_member WHERE account_id = ? AND NOT removed",
                                me)
                        .mapTo(Integer.class)
                        .one()
                >= MOST_CLUBS) {
            throw new Refusal(
                    "club_full",
                    "You can be in at most " + MOST_CLUBS + " clubs. Leave one first.");
        }
    }

    void setRole(ClubAccess access, String user, boolean organiser) {
        access.requireOrganiser();
        Handle transaction = access.handle();
        // Someone who was only acting as organiser must not lose the role by sharing it.
        transaction.execute(
                "UPDATE club_member SET organiser = true WHERE club_id = ? AND account_id = ?",
                access.club(),
                access.me());
        if (transaction.execute(
                        "UPDATE club_member SET organiser = ? WHERE club_id = ? AND account_id = ? AND NOT removed",
                        organiser,
                        access.club(),
                        member(user))
                == 0) {
            throw noSuchMember();
        }
        if (!transaction
                .select(
                        "SELECT EXISTS (SELECT FROM club_member JOIN account ON id = account_id WHERE club_id = ? AND organiser AND banned_at IS NULL)",
                        access.club())
                .mapTo(Boolean.class)
                .one()) {
            throw new Refusal(
                    "bad_user", "A club needs an organiser. Make someone else one first.");
        }
    }

    /** Oneself to leave, or as an organiser someone else, whom the link then no longer lets in. */
    void remove(ClubAccess access, String user) {
        Handle transaction = access.handle();
        UUID member = member(user);
        if (member.toString().equals(access.me().id())) {
            transaction.execute(
                    "DELETE FROM club_member WHERE club_id = ? AND account_id = ?",
                    access.club(),
                    member);
            transaction.execute(
                    "DELETE FROM club c WHERE id = ? AND NOT EXISTS (SELECT FROM club_member WHERE club_id = c.id AND NOT removed)",
                    access.club());
        } else {
            access.requireOrganiser();
            if (transaction.execute(
                            "UPDATE club_member SET removed = true, organiser = false, coming = NULL WHERE club_id = ? AND account_id = ?",
                            access.club(),
                            member)
                    == 0) {
                throw noSuchMember();
            }
            transaction.execute(
                    "DELETE FROM club_pack WHERE club_id = ? AND owner_id = ?",
                    access.club(),
                    member);
        }
        notices.withdraw(transaction, access.club(), member.toString());
    }

    /** Lets the link work again for someone who was removed. */
    void forgive(ClubAccess access, String user) {
        access.requireOrganiser();
        access.handle()
                .execute(
                        "DELETE FROM club_member WHERE club_id = ? AND account_id = ? AND removed",
                        access.club(),
                        member(user));
    }

    private static UUID member(String user) {
        return Uuids.parse(user).orElseThrow(Clubs::noSuchMember);
    }

    private static Refusal noSuchMember() {
        return new Refusal("user_not_found", "They are not in this club.");
    }

    /** For the clubs whose last member has deleted their account. */
    public void forgetEmpty() {
        jdbi.useHandle(
                handle -> handle.execute(
                        "DELETE FROM club c WHERE NOT EXISTS (SELECT FROM club_member WHERE club_id = c.id AND NOT removed)"));
    }
}
