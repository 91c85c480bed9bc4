package parlor.server.accounts;

import static java.util.Objects.requireNonNull;

import org.jspecify.annotations.Nullable;

import parlor.protocol.Restriction;
import parlor.protocol.User;
import parlor.protocol.http.EndedSignIn;
import parlor.protocol.http.FriendCandidate;
import parlor.protocol.http.GuestForm;
import parlor.protocol.http.RegisterForm;
import parlor.protocol.http.Session;
import parlor.protocol.http.SignInForm;
import parlor.server.community.Community;
import parlor.server.errors.Refusal;
import parlor.server.http.Authenticator;
import parlor.server.http.Identity;
import parlor.server.messaging.client.ClientSender;
import parlor.server.text.Digests;
import parlor.server.text.Text;
import parlor.server.time.TimeSource;
import parlor.server.time.Uptime;

import java.security.SecureRandom;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Collectors;

/** Makes guests and users, and signs them in and out. Every method blocks. */
public final class Accounts implements Authenticator {
    /**
     * A sign-in that is not used lasts as long as its cookie, since a guest has no other way back.
     */
    private static final Duration SIGN_IN_LIFETIME = Duration.ofDays(400);

    /** Use is noted no more often than this, so that most requests write nothing. */
    private static final Duration USE_PRECISION = Duration.ofDays(1);

    private static final int SIGN_INS_PER_SWEEP = 500;
    private static final int MAX_LOGIN_LENGTH = 254;

    private final AccountRepository repository;
    private final ClientSender clients;
    private final Community community;
    private final TimeSource time;
    private final SecureRandom random;

    public Accounts(
            AccountRepository repository,
            ClientSender clients,
            Community community,
            TimeSource time,
            SecureRandom random) {
        this.repository = repository;
        this.clients = clients;
        this.community = community;
        this.time = time;
        this.random = random;
    }

    Session addGuest(GuestForm form) {
        var guest = new User(
                UUID.randomUUID().toString(),
                Nicknames.choose(form.nickname(), repository.names(), random));
        repository.addGuest(guest, Boolean.TRUE.equals(form.loadTester()), time.now());
        return signIn(guest, null);
    }

    /** Registers a user. A guest who does so keeps their id, and with it their seats and games. */
    Session register(RegisterForm form, Optional<String> token) {
        Credentials credentials = Credentials.of(form);
        refuseIfTaken(repository, credentials);
        Optional<Identity> guest = token.flatMap(this::identify).filter(Identity::guest);
        String id = guest.map(identity -> identity.user().id())
                .orElseGet(() -> UUID.randomUUID().toString());
        String passwordHash = Passwords.hash(credentials.password());
        if (!repository.register(
                id,
                credentials,
                passwordHash,
                Boolean.TRUE.equals(form.loadTester()),
                time.now())) {
            refuseIfTaken(repository, credentials);
            throw new Refusal("taken", "This guest has just registered under another name.");
        }
        if (guest.isEmpty()) {
            return signIn(new User(id, credentials.username()), passwordHash);
        }
        var user = new User(id, credentials.username(), guest.get().user().avatar());
        // The same sign-in goes on. A second would leave the guest's token alive after signing out.
        clients.rename(user);
        return new Session(token.orElseThrow(), user, false);
    }

    static void refuseIfTaken(AccountRepository repository, Credentials credentials) {
        var errors = new LinkedHashMap<String, String>();
        usernameClash(repository, credentials.username())
                .ifPresent(clash -> errors.put("username", clash));
        if (!repository.findLogins(credentials.email()).isEmpty()) {
            errors.put("email", Credentials.EMAIL_TAKEN);
        }
        if (!errors.isEmpty()) {
            throw Refusal.ofFields("taken", errors);
        }
    }

    /** Why nobody new may have this username, if there is a reason. */
    static Optional<String> usernameClash(AccountRepository repository, String username) {
        if (!repository.findLogins(username).isEmpty()) {
            return Optional.of("That username is taken.");
        }
        return repository.names().hasLookAlike(username)
                ? Optional.of("That username looks too much like one that is taken.")
                : Optional.empty();
    }

    Session signIn(SignInForm form) {
        var check = new FormCheck();
        String login = check.field("login", form.login(), Accounts::checkLogin);
        String password = check.filledIn("password", form.password(), "Enter your password.");
        check.finish();
        List<AccountRepository.Login> found = repository.findLogins(login);
        if (found.isEmpty()) {
            // It takes as long to refuse an unknown login as a wrong password.
            Passwords.matches(password, null);
        }
        AccountRepository.Login owner = found.stream()
                .filter(each -> Passwords.matches(password, each.passwordHash()))
                .findFirst()
                .orElseThrow(Accounts::wrongLogin);
        return signIn(owner.user(), owner.passwordHash());
    }

    /** A guest has no password hash. */
    Session signIn(User user, @Nullable String passwordHash) {
        String token = Digests.randomToken(random);
        if (!repository.addSignIn(Digests.sha256(token), user, passwordHash, time.now())) {
            throw repository.findBan(user).map(this::banned).orElseGet(Accounts::wrongLogin);
        }
        return new Session(token, user, passwordHash == null);
    }

    /** Throws {@code banned} if this is the token of an account that is banned. */
    void requireUnbanned(String token) {
        ending(token).map(EndedSignIn::ban).ifPresent(ban -> {
            throw banned(ban);
        });
    }

    private Refusal banned(Restriction ban) {
        return new Refusal(
                "banned", community.explain("This account has been banned from this server", ban));
    }

    static String checkLogin(String typed) {
        return Text.line("A username or email address", typed, MAX_LOGIN_LENGTH);
    }

    private static Refusal wrongLogin() {
        return new Refusal(
                "wrong_login", "That username or email and password do not match an account.");
    }

    /**
     * The registered user with this username or whole email address.
     *
     * @param onlyConfirmed whether an address must have been confirmed to find its account
     */
    public Optional<FriendCandidate> find(String typed, boolean onlyConfirmed) {
        String login = checkLogin(typed);
        return repository.findLogins(login).stream()
                .filter(found -> !onlyConfirmed
                        || found.emailConfirmed()
                        || Usernames.key(login).equals(Usernames.key(found.username())))
                .findFirst()
                .map(found -> new FriendCandidate(
                        found.user(),
                        found.username(),
                        !Usernames.key(login).equals(Usernames.key(found.username()))));
    }

    /** Why this token no longer works, if a ban or a new password is the cause. */
    Optional<EndedSignIn> ending(String token) {
        return repository.findEnding(Digests.sha256(token));
    }

    void signOut(String token) {
        String signInId = Digests.sha256(token);
        if (!repository.findSignIns(Set.of(signInId)).isEmpty()) {
            repository.removeSignIn(signInId);
            clients.signOut(signInId);
        }
    }

    /** Deletes sign-ins that have lapsed, and closes any socket that still has one. */
    public void forgetLapsedSignIns(Uptime uptime) {
        repository
                .removeSignInsUnusedSince(uptime.ago(SIGN_IN_LIFETIME), SIGN_INS_PER_SWEEP)
                .forEach(clients::signOut);
    }

    @Override
    public List<String> known(List<String> tokens) {
        Set<String> stored =
                repository.storedAmong(tokens.stream().map(Digests::sha256).toList());
        return tokens.stream()
                .filter(token -> stored.contains(Digests.sha256(token)))
                .toList();
    }

    @Override
    public Map<String, Identity> identify(Set<String> tokens) {
        Instant now = time.now();
        Map<String, String> tokensByHash = tokens.stream()
                .collect(Collectors.toMap(Digests::sha256, token -> token, (first, same) -> first));
        var identities = new HashMap<String, Identity>();
        var unmarked = new ArrayList<String>();
        for (AccountRepository.SignIn signIn : repository.findSignIns(tokensByHash.keySet())) {
            identities.put(
                    requireNonNull(tokensByHash.get(signIn.identity().signInId())),
                    signIn.identity());
            if (Duration.between(signIn.usedAt(), now).abs().compareTo(USE_PRECISION) > 0) {
                unmarked.add(signIn.identity().signInId());
            }
        }
        if (!unmarked.isEmpty()) {
            repository.markUsed(unmarked, now);
        }
        return identities;
    }
}
