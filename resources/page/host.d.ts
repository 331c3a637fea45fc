// What Qt gives the application's world.
declare const qt: { webChannelTransport: object };
declare class QWebChannel {
  constructor(
    transport: object,
    ready: (channel: { objects: { host: { act(action: string, argument: string): void } } }) => void
  );
}
