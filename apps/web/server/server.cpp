#include "server/server.hpp"

#include "server/connection.hpp"

#include <foray/errors.hpp>

#include <fcntl.h>
#include <fmt/format.h>

namespace foray::web {
namespace {

using boost::asio::ip::tcp;

/// A worker closes the descriptors that are marked so.
void keep_from_workers(int descriptor) {
    ::fcntl(descriptor, F_SETFD, FD_CLOEXEC);
}

tcp::acceptor listen_on(boost::asio::io_context& context, int port) {
    try {
        return {context, {boost::asio::ip::make_address_v4(own_address), static_cast<std::uint16_t>(port)}};
    } catch (const boost::system::system_error& error) {
        throw InputError(fmt::format("cannot listen on {}:{}: {}; --port 0 picks a free port", own_address,
                                     port, error.code().message()));
    }
}

void accept_next(tcp::acceptor& acceptor, Site& site) {
    acceptor.async_accept([&](boost::system::error_code error, tcp::socket socket) {
        if (!error) {
            keep_from_workers(socket.native_handle());
            socket.set_option(tcp::no_delay(true), error);
            std::make_shared<Connection>(site, std::move(socket))->start();
        }
        accept_next(acceptor, site);
    });
}

}  // namespace

void serve(int port, const PageFiles& page, Workers& workers, const std::function<void(int)>& on_listening) {
    boost::asio::io_context context;
    tcp::acceptor acceptor = listen_on(context, port);
    keep_from_workers(acceptor.native_handle());
    Site site{context, acceptor.local_endpoint().port(), page, workers};
    accept_next(acceptor, site);
    on_listening(site.port);
    context.run();
}

}  // namespace foray::web
