"""slow_line.py PORT DELAY_MS: prints a loopback port that leads to PORT, that much later each way."""
import asyncio
import sys

PORT, DELAY_S = int(sys.argv[1]), int(sys.argv[2]) / 1000


def deliver(sink, chunk):
    if not sink.is_closing():
        sink.write(chunk)


async def pass_on(source, sink):
    loop = asyncio.get_running_loop()
    while chunk := await source.read(4096):
        loop.call_later(DELAY_S, deliver, sink, chunk)
    loop.call_later(DELAY_S, sink.close)


async def connect(from_client, to_client):
    from_room, to_room = await asyncio.open_connection("127.0.0.1", PORT)
    await asyncio.gather(
        pass_on(from_client, to_room), pass_on(from_room, to_client), return_exceptions=True
    )


async def main():
    server = await asyncio.start_server(connect, "127.0.0.1", 0)
    print(server.sockets[0].getsockname()[1], flush=True)
    await server.serve_forever()


asyncio.run(main())
