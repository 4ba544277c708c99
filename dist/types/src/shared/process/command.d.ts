export type Env = Record<string, string | undefined>;
export interface Command {
    /** Without `args`, a shell line. */
    command: string;
    args?: string[];
    cwd: string;
    env: Env;
    /** Set only for the judge's command. The key is removed from `env` for every process. */
    judgeKey?: string;
}
export declare function commandLine({ command, args }: Pick<Command, "command" | "args">): string;
