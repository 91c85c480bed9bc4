package parlor.server.cli;

import static java.util.Objects.requireNonNull;

import org.jspecify.annotations.Nullable;

import picocli.CommandLine.IDefaultValueProvider;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;

import java.util.Locale;
import java.util.Map;

/**
 * Lets each flag of {@code serve} be given as a variable, to any command that has the flag:
 * {@code --public-url} is {@code PARLOR_PUBLIC_URL}.
 */
final class EnvironmentDefaults implements IDefaultValueProvider {
    private final Map<String, String> environment;

    EnvironmentDefaults(Map<String, String> environment) {
        this.environment = environment;
    }

    /** The variables that this command was started with. */
    static Map<String, String> of(CommandSpec command) {
        return ((EnvironmentDefaults) command.root().defaultValueProvider()).environment;
    }

    @Override
    public @Nullable String defaultValue(ArgSpec argument) {
        if (!(argument instanceof OptionSpec option)
                || option.usageHelp()
                || option.versionHelp()
                || !isFlagOfServe(option)) {
            return null;
        }
        String name = "PARLOR_"
                + option.longestName()
                        .substring("--".length())
                        .replace('-', '_')
                        .toUpperCase(Locale.ROOT);
        String value = environment.getOrDefault(name, "").strip();
        if (value.isEmpty()) {
            return null;
        }
        if (option.typeInfo().isBoolean()) {
            return switch (value.toLowerCase(Locale.ROOT)) {
                case "1", "yes", "on" -> "true";
                case "0", "no", "off" -> "false";
                default -> value;
            };
        }
        return value;
    }

    private static boolean isFlagOfServe(OptionSpec option) {
        return requireNonNull(option.command().root().subcommands().get("serve"))
                        .getCommandSpec()
                        .findOption(option.longestName())
                != null;
    }
}
