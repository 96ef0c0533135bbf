"""The real process against a loopback stand-in for Discord's API and gateway.

The stand-in has the invitation's permissions, each route's reported limit and slow answers. The
tests cover login, uploads, faults, kills, the club and backups.
"""
