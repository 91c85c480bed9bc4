package parlor.server.limits;

import parlor.server.errors.Refusal;

import java.time.Duration;

/** Every rate limit. Each allows a burst, and earns it back evenly over its period. */
public enum Rate {
    MESSAGES(2000, Duration.ofSeconds(10), "messages from one connection"),
    WASTED_FRAMES(5000, Duration.ofSeconds(10), "refused or empty frames from one connection"),
    REQUESTS(6000, Duration.ofMinutes(1), "requests from one address"),
    CHAT(30, Duration.ofSeconds(30), "chat messages from one person"),
    TABLE_CHAT(300, Duration.ofMinutes(1), "chat messages at one table"),
    FILTERED_MOVES(120, Duration.ofMinutes(1), "moves through the word filter from one person"),
    REACTIONS(10, Duration.ofSeconds(20), "reactions from one person"),
    TABLE_REACTIONS(200, Duration.ofMinutes(1), "reactions at one table"),
    TABLE_CHANGES(
            600, Duration.ofMinutes(10), "joins and changes of seats or settings from one person"),
    ROOM_LOGS(300, Duration.ofMinutes(1), "requests for a table's log from one person"),
    HINTS(60, Duration.ofMinutes(1), "hints for one person"),
    REVIEWS(30, Duration.ofMinutes(10), "new reviews for one person"),
    NEW_ROOMS(120, Duration.ofMinutes(10), "new rooms from one person"),
    DAILY_ROOMS(2000, Duration.ofDays(1), "new rooms from one address"),
    QUICK_MATCHES(120, Duration.ofMinutes(10), "quick matches from one person"),
    ROOM_CODES(600, Duration.ofMinutes(5), "room codes tried from one address"),
    ROOM_PASSWORDS(100, Duration.ofMinutes(5), "room passwords tried from one address"),
    CONTACTS(200, Duration.ofMinutes(10), "changes to friends and blocks from one person"),
    LOOK_UPS(100, Duration.ofMinutes(10), "searches for a friend from one person"),
    INVITES(100, Duration.ofMinutes(10), "invites from one person"),
    CLUB_CHANGES(300, Duration.ofMinutes(10), "changes to clubs from one person"),
    CLUB_NIGHTS(20, Duration.ofHours(1), "changes to one club's night"),
    NOTICE_CHANGES(
            120, Duration.ofMinutes(10), "changes to notifications and devices from one person"),
    TEST_PUSHES(10, Duration.ofMinutes(10), "test notifications for one person"),
    ACCOUNT_MAILS(4, Duration.ofHours(1), "reset and confirmation mails to one email address"),
    NOTICE_MAILS(30, Duration.ofHours(1), "notices by mail to one person"),
    APPEARANCES(60, Duration.ofMinutes(10), "changes of name or avatar from one person"),
    PASSWORD_CHECKS(10, Duration.ofMinutes(5), "tries of one person's current password"),
    REPORTS(20, Duration.ofHours(1), "reports from one person"),
    ADDRESS_REPORTS(100, Duration.ofHours(1), "reports from one address"),
    EXPORTS(5, Duration.ofMinutes(10), "downloads of one person's data"),
    PACK_REQUESTS(1000, Duration.ofMinutes(10), "requests about one person's own packs"),
    UPLOADS(1000, Duration.ofDays(1), "photos and files sent from one address"),
    NEW_ACCOUNTS(300, Duration.ofMinutes(10), "new guests and accounts from one address"),
    DAILY_ACCOUNTS(2000, Duration.ofDays(1), "new guests and accounts from one address"),
    WRONG_PASSWORDS(
            20,
            Duration.ofMinutes(10),
            "wrong passwords for one username or email, from one address"),
    ALL_WRONG_PASSWORDS(100, Duration.ofMinutes(10), "wrong passwords for one username or email"),
    FAILED_SIGN_INS(100, Duration.ofMinutes(5), "failed sign-ins from one address"),
    SIGN_INS(100, Duration.ofMinutes(5), "sign-in attempts from one address");

    private final int burst;
    private final Duration period;
    private final String what;

    Rate(int burst, Duration period, String what) {
        this.burst = burst;
        this.period = period;
        this.what = what;
    }

    public int burst() {
        return burst;
    }

    /**
     * Whether it limits guessing at a secret, or mail, and so holds even when the others are
     * lifted.
     */
    boolean isNeverLifted() {
        return switch (this) {
            case ROOM_PASSWORDS,
                    PASSWORD_CHECKS,
                    WRONG_PASSWORDS,
                    ALL_WRONG_PASSWORDS,
                    FAILED_SIGN_INS,
                    ACCOUNT_MAILS,
                    NOTICE_MAILS -> true;
            default -> false;
        };
    }

    Duration period() {
        return period;
    }

    Refusal refusal() {
        return new Refusal(
                "rate_limited",
                "Too many %s: the limit is %d in %s. Wait a moment."
                        .formatted(
                                what,
                                burst,
                                period.toHours() > 1
                                        ? period.toHours() + " hours"
                                        : period.toSeconds() + " seconds"));
    }
}
