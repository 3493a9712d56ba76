// The package has no types of its own.
declare module "saxen" {
  type Decode = (raw: string) => string;

  interface Events {
    error(cause: Error): void;
    openTag(
      name: string,
      attributes: () => Record<string, string>,
      decode: Decode,
      isEmpty: boolean,
      context: () => { line: number },
    ): void;
    closeTag(): void;
    text(raw: string, decode: Decode): void;
    cdata(raw: string): void;
  }

  export class Parser {
    on<Name extends keyof Events>(name: Name, handler: Events[Name]): void;
    write(chunk: string): void;
    end(): void;
  }
}
